MERGE (t:Tiecast {id: 'erasure'})
SET t.key = coalesce(t.key, $key), t.people = coalesce(t.people, 0) + 1
RETURN t.key AS key
