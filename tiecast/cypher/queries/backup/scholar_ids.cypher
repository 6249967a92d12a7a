MATCH (s:Scholar&!TiecastReplaced) WHERE s.id > $after
WITH s ORDER BY s.id LIMIT $size
RETURN max(s.id) AS last, collect(s.id) AS ids
