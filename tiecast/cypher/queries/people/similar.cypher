MATCH (s:Scholar) WHERE s.name_key IS NOT NULL AND all(word IN $words WHERE ' ' + s.name_key CONTAINS ' ' + word)
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation ORDER BY name, id LIMIT $count
