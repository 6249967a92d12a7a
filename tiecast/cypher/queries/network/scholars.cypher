MATCH (s:Scholar) WHERE s.id > $after AND <<parts/recorded>>
WITH s ORDER BY s.id LIMIT $size
RETURN max(s.id) AS last, collect(s.id) AS id, collect(s.serial) AS serial, collect(s.name) AS name,
       collect(s.sources IS NOT NULL) AS listed, collect(coalesce(s.listed_affiliation, '')) AS affiliation,
       collect(coalesce(s.department, '')) AS department, collect(coalesce(s.profile, '')) AS profile
