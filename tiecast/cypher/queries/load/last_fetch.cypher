OPTIONAL MATCH (s:TiecastSource {id: $id})
RETURN s.fetched AS day
