MATCH (n:Scholar) WHERE n.id > $after AND $source IN n.sources
WITH n ORDER BY n.id LIMIT $size
RETURN max(n.id) AS last, collect(n.id) AS id, collect(n.sources) AS sources, collect(n.versions) AS versions
