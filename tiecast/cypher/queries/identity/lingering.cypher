MATCH (f:TiecastFormerId)
MATCH (:Scholar {id: f.id})
MATCH (:Scholar {id: f.now})
RETURN collect([f.id, f.now]) AS pairs
