MATCH ()-[r:TIECAST_TAG]->() WHERE r.key > $after
WITH r ORDER BY r.key LIMIT $size
RETURN max(r.key) AS last, collect(startNode(r).serial) AS source, collect(endNode(r).id) AS tag,
       collect(coalesce(r.item, '')) AS item, collect(coalesce(r.time, NaN)) AS time
