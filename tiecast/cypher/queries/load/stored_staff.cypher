UNWIND $ids AS id
MATCH (n:TiecastStaff {id: id})
RETURN collect(n.id) AS id, collect(n.sources) AS sources, collect(n.versions) AS versions
