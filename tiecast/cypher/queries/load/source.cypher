MERGE (s:TiecastSource {id: $id})
SET s.name = $name, s.format = $format
