UNWIND $rows AS row
MATCH (s:Scholar {id: row[0]})
SET s.community = row[1]
