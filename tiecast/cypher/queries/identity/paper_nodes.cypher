UNWIND $ids AS id
MATCH (n:Paper {id: id})
RETURN collect(n.id) AS id, collect(n.sources) AS sources, collect(n.versions) AS versions,
       collect(coalesce(n.pins, [])) AS pins
