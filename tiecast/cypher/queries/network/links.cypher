MATCH ()-[r:TIECAST_LINK]->() WHERE r.key > $after
WITH r ORDER BY r.key LIMIT $size
RETURN max(r.key) AS last, collect(startNode(r).serial) AS source, collect(endNode(r).serial) AS target,
       collect(coalesce(r.time, NaN)) AS time
