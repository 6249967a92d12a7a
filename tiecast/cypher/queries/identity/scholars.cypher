MATCH (s:Scholar) WHERE s.id > $after
WITH s ORDER BY s.id LIMIT $size
RETURN max(s.id) AS last, collect(s.id) AS id, collect(s.made IS NOT NULL) AS made,
       collect(s.name_key IS NOT NULL OR EXISTS { (s)-[:TIE|SUGGESTED]-() }) AS settled,
       collect(coalesce(s.versions, [])) AS versions,
       collect(CASE WHEN s.staff_name IS NULL THEN [] ELSE [s.staff_name, s.staff_name_key, s.staff_affiliation,
         s.staff_department, s.staff_email, s.staff_orcid, s.staff_profile] END) AS staff
