UNWIND $rows AS row
MATCH (p:Paper {id: row[0]})
SET p.pins = row[1]
