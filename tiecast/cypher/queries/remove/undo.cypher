MATCH (r:TiecastRemoved) WHERE r.id IN $ids
DELETE r
