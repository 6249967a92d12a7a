MATCH (:Paper {id: $id})<-[w:WROTE]-(s:Scholar)
RETURN s.id AS scholar, properties(w) AS wrote
