MATCH (n:TiecastReplaced)
RETURN collect([id(n), labels(n), n.id]) AS rows
