MATCH (s:Scholar) WHERE s.id > $after
WITH s ORDER BY s.id LIMIT $size
RETURN max(s.id) AS last, collect(CASE WHEN NOT s:TiecastReplaced THEN s.id END) AS ids
