UNWIND $ids AS id
MATCH (s:Scholar {id: id})
SET s:TiecastHidden
