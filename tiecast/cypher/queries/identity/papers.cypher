MATCH (p:Paper) WHERE p.id > $after
WITH p ORDER BY p.id LIMIT $size
RETURN max(p.id) AS last, collect(p.id) AS id, collect(p.versions) AS versions, collect(coalesce(p.pins, [])) AS pins,
       collect([(p)<-[w:WROTE]-(s:Scholar) | [elementId(w), s.id, properties(w)]]) AS edges
