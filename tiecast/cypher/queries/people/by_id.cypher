MATCH (s:Scholar {id: $id})
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation
