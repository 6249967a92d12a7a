// A later pin overrules an earlier one for the same author.
UNWIND $rows AS row
MATCH (p:Paper {id: row[0]})
SET p.pins = [pin IN coalesce(p.pins, []) WHERE pin <> row[1]] + row[1]
