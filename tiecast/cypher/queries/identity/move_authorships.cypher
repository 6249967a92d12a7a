// Authorships go along to the node that takes a paper's records, so that their scholars keep their ids.
UNWIND $pairs AS pair
MATCH (:Paper {id: pair[0]})<-[w:WROTE]-(s:Scholar)
MATCH (home:Paper {id: pair[1]})
SET s:TiecastStale
CREATE (s)-[moved:WROTE]->(home)
SET moved = properties(w)
