UNWIND $rows AS row
OPTIONAL MATCH ()-[known:TIECAST_TAG {key: row.key}]->()
FOREACH (_ IN CASE WHEN NOT $source IN known.sources THEN [1] ELSE [] END | SET known.sources = known.sources + $source)
WITH row WHERE known IS NULL
MATCH (a:Scholar {id: row.source})
MERGE (tag:TiecastTag {id: row.tag})
CREATE (a)-[:TIECAST_TAG {key: row.key, item: row.item, time: row.time, sources: [$source]}]->(tag)
