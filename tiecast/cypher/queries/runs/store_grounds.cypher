// What the stored lists were made from.
MATCH (t:Tiecast {id: 'network'})
SET t.grounds = $grounds, t.suggestions = CASE WHEN $grounds IS NOT NULL THEN COUNT { ()-[:SUGGESTED]->() } END
