MATCH (s:TiecastStale)
RETURN count(s) AS scholars
