UNWIND $rows AS row
MATCH (s:Scholar {id: row[0]})
MATCH (p:Paper {id: row[1]})
CREATE (s)-[w:WROTE]->(p)
SET w = row[2], s:TiecastStale
