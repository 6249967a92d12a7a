UNWIND $rows AS row
OPTIONAL MATCH (known:TiecastRecord {id: row[0]})
FOREACH (_ IN CASE WHEN row[0] = row[1] THEN [1] ELSE [] END | DELETE known)
FOREACH (_ IN CASE WHEN row[0] <> row[1] THEN [1] ELSE [] END | MERGE (r:TiecastRecord {id: row[0]}) SET r.paper = row[1])
