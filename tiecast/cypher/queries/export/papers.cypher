MATCH (p:Paper) WHERE p.id > $after AND <<parts/public_paper>>
WITH p ORDER BY p.id LIMIT $size
RETURN max(p.id) AS last, collect(p {.id, .title, .year, .venue, .doi, .abstract, .keywords, .references}) AS rows
