// Authorships without a given id stay: `identity` reconciles those.
UNWIND $ids AS id
MATCH (:Paper {id: id})<-[w:WROTE]-(s:Scholar)
SET s:TiecastStale
WITH w WHERE w.given
DELETE w
