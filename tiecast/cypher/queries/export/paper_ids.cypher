MATCH (p:Paper) WHERE p.id > $after AND <<parts/public_paper>>
WITH p ORDER BY p.id LIMIT $size
RETURN max(p.id) AS last,
       collect([p.id, [p.id] + coalesce(p.source_ids, []) + coalesce('doi:' + toLower(p.doi), [])]) AS rows
