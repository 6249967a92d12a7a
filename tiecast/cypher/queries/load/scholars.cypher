UNWIND $rows AS row
MATCH (s:Scholar {id: row.id})
SET s += row, s:TiecastStale
