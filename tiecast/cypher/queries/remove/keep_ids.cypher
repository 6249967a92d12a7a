// An author whose id no table gives any more would get a new one, and lose their wishes. So it becomes Tiecast's own.
UNWIND $ids AS id
MATCH (s:Scholar {id: id})
WHERE <<remove/wished>> AND s.sources IS NULL AND EXISTS { (s)-[:WROTE]->() } AND NOT EXISTS { (s)-[:WROTE {given: true}]->() }
SET s.made = true
