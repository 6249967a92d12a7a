// Well-connected people among the first who have lists.
MATCH (s:Scholar) WHERE s.id > '' AND EXISTS { (s)-[:SUGGESTED]->(:Scholar) }
WITH s ORDER BY s.id LIMIT 300
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation ORDER BY COUNT { (s)-[:TIE]-() } DESC, id LIMIT $count
