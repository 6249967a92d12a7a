MERGE (s:TiecastSource {id: $id})
SET s.name = $name, s.fetched = $day, s.institutions = $institutions, s.authors = $authors
