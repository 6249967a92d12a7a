MATCH (f:TiecastFormerId {id: $id, now: $now})
RETURN f.id AS id
