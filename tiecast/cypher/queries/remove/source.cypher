MATCH (s:TiecastSource {id: $id})
DELETE s
