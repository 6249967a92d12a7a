// The names that exactly one scholar with a given id bears.
UNWIND $keys AS key
MATCH (s:Scholar {name_key: key})
WHERE s.sources IS NOT NULL OR EXISTS { (s)-[:WROTE {given: true}]->() }
WITH key, collect(s.id) AS ids WHERE size(ids) = 1
RETURN collect(key) AS key, collect(ids[0]) AS id
