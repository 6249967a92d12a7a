UNWIND $ids AS id
MATCH (n:Scholar {id: id}) WHERE n.sources IS NOT NULL
RETURN collect(n.id) AS id, collect(n.sources) AS sources, collect(n.versions) AS versions
