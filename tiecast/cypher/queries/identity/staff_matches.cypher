UNWIND $rows AS row
MATCH (n:TiecastStaff {id: row[0]})
SET n += row[1]
