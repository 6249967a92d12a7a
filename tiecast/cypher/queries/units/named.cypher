MATCH (u:TiecastInstitution) WHERE $name IN [u.id, u.name]
RETURN collect(u.id) AS ids
