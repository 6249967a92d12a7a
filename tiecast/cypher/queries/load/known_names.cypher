UNWIND $ids AS id
MATCH (s:Scholar {id: id})
RETURN collect([id, s.name]) AS pairs
