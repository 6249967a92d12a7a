UNWIND $rows AS row
MERGE (n:TiecastStaff {id: row.id})
SET n += row
