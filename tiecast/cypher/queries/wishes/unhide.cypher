UNWIND $ids AS id
MATCH (s:Scholar {id: id})
REMOVE s:TiecastHidden
SET s:TiecastUntidy
