MATCH (s:Scholar) WHERE s.id > $after
WITH s ORDER BY s.id LIMIT $size
RETURN max(s.id) AS last, collect(s.id) AS id, collect(coalesce(s.community, 0)) AS community
