MATCH (s:TiecastSource) WHERE s.fetched IS NOT NULL
RETURN s.institutions AS institutions, s.authors AS authors
ORDER BY s.name
