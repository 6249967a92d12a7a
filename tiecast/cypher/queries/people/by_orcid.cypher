MATCH (s:Scholar {orcid: $orcid})
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation ORDER BY id
