UNWIND $rows AS row
OPTIONAL MATCH ()-[known:TIECAST_LINK {key: row.key}]->()
FOREACH (_ IN CASE WHEN NOT $source IN known.sources THEN [1] ELSE [] END | SET known.sources = known.sources + $source)
WITH row WHERE known IS NULL
MATCH (a:Scholar {id: row.source})
MATCH (b:Scholar {id: row.target})
CREATE (a)-[:TIECAST_LINK {key: row.key, time: row.time, sources: [$source]}]->(b)
SET a:TiecastStale, b:TiecastStale
