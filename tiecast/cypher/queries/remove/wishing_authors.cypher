// The authors of these papers whom a wish concerns. On the `loose` papers, which now have authors without ids, their
// authorships stay for `identity` to reconcile.
UNWIND $ids AS id
MATCH (:Paper {id: id})<-[w:WROTE]-(s:Scholar) WHERE <<remove/wished>>
SET w.given = w.given AND NOT id IN $loose
RETURN collect(DISTINCT s.id) AS ids
