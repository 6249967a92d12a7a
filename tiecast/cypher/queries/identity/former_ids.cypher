MATCH (f:TiecastFormerId)
RETURN collect([f.id, f.now]) AS pairs
