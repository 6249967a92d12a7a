UNWIND $ids AS id
MATCH (:Paper {id: id})<-[:WROTE]-(s:Scholar)
SET s:TiecastStale
