<<profile/subject>>
WITH COLLECT { MATCH (s)-[:WROTE]->(p) WITH DISTINCT p RETURN p ORDER BY coalesce(p.time, 0) DESC, p.id } AS found
RETURN size(found) AS total, [p IN found[$offset..$offset + $limit] | <<profile/paper_card>>] AS items
