MATCH (t:Tiecast {id: 'network'})
RETURN coalesce(t.unmatched AND t.by_name, false) AS unmatched
