MATCH (p:Paper) WHERE 'doi:' + toLower(p.doi) IN $ids OR any(id IN p.source_ids WHERE id IN $ids)
WITH p ORDER BY p.id
RETURN collect(p.id) AS ids
