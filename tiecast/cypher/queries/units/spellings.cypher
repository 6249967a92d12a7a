MATCH (u:TiecastInstitution) WHERE u.id > $after
WITH u ORDER BY u.id LIMIT $size
RETURN max(u.id) AS last, collect(u.id) AS id, collect(coalesce(u.spellings, [])) AS spellings
