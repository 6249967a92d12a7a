UNWIND $rows AS row
MERGE (p:Paper {id: row.paper.id})
SET p += row.paper
WITH p, row
UNWIND row.authors AS author
MATCH (s:Scholar {id: author[0]})
CREATE (s)-[w:WROTE]->(p)
SET w = author[1], s:TiecastStale
