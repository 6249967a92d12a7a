MATCH (s:Scholar {name_key: $key})
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation ORDER BY id
