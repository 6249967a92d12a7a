MATCH ()-[r:TIECAST_INTERACTION]->() WHERE r.key > $after
WITH r ORDER BY r.key LIMIT $size
RETURN max(r.key) AS last, collect(startNode(r).serial) AS source, collect(coalesce(endNode(r).serial, -1)) AS target,
       collect(coalesce(r.item, '')) AS item, collect(r.kind) AS kind, collect(coalesce(r.time, NaN)) AS time,
       collect(r.count) AS count
