MATCH (u:TiecastInstitution|TiecastDepartment) WHERE u.changed
WITH u LIMIT $size
REMOVE u.changed
FOREACH (_ IN CASE WHEN u.size = 0 THEN [1] ELSE [] END | DETACH DELETE u)
RETURN count(*) AS units
