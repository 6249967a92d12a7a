MATCH (t:Tiecast {id: 'network'})
SET t.by_name = coalesce(t.by_name, false) OR $by_name, t.unmatched = true
