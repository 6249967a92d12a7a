MERGE (r:TiecastRemoved {id: $id})
SET r.known_by = $known_by
