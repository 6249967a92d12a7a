// The ties of a page of scholars: all of them, or only those without a strength.
MATCH (a:Scholar) WHERE a.id > $after
WITH a ORDER BY a.id LIMIT $size
OPTIONAL MATCH (a)-[t:TIE]->() WHERE $everything OR t.strength IS NULL
RETURN max(a.id) AS last, collect(elementId(t)) AS edge, collect(startNode(t).serial) AS source,
       collect(endNode(t).serial) AS target,
       collect(CASE WHEN t IS NOT NULL THEN coalesce(t.strength, NaN) END) AS strength
