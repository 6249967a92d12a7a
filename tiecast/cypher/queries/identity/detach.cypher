UNWIND $edges AS edge
MATCH (s:Scholar)-[w:WROTE]->(p:Paper) WHERE elementId(w) = edge
SET s:TiecastStale
DELETE w
