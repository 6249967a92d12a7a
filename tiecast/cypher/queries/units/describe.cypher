MATCH (u:TiecastInstitution|TiecastDepartment) WHERE <<units/outdated>>
WITH u LIMIT $size
<<units/description>>
RETURN count(u) AS units
