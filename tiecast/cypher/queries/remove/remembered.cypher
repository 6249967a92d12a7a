MATCH (r:TiecastRemoved)
RETURN r.id AS id, r.known_by AS known_by
ORDER BY id
