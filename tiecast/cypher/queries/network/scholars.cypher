MATCH (s:Scholar) WHERE s.id > $after AND <<parts/recorded>>
WITH s ORDER BY s.id LIMIT $size
RETURN max(s.id) AS last, collect(s.id) AS id, collect(s.serial) AS serial, collect(s.name) AS name,
       collect(s.sources IS NOT NULL OR s.staff_name IS NOT NULL) AS listed,
       collect(s.made IS NOT NULL) AS made, collect(s.group IS NOT NULL) AS group,
       collect(<<parts/current_staff>>) AS staff, collect(coalesce(s.institutions, [])) AS institutions,
       collect(coalesce(s.staff_affiliation, s.listed_affiliation, '')) AS affiliation,
       collect(coalesce(s.department, '')) AS department, collect(coalesce(s.profile, '')) AS profile
