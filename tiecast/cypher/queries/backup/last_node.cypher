MATCH (n)
RETURN coalesce(max(id(n)), -1) AS last
