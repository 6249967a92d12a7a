MATCH (t:Tiecast {id: 'network'})
RETURN coalesce(t.grounds = $grounds AND t.suggestions = COUNT { ()-[:SUGGESTED]->() }, false) AS same
