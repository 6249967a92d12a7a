// Deletes those of these rows that no source gives any more.
UNWIND $ids AS id
MATCH (n:TiecastStaff {id: id})
SET n.left = CASE WHEN any(one IN n.left WHERE one IN n.sources) THEN [one IN n.left WHERE one IN n.sources] END
WITH n WHERE size(n.sources) = 0
DELETE n
