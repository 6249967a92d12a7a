UNWIND $rows AS row
MERGE (s:TiecastSource {id: row.id})
SET s += row
