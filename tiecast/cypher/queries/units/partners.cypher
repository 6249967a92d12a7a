// The ties of a unit's members by the other's unit. A tie within the unit counts twice, under the unit's own id.
<<units/visible>>
MATCH (a)-[:TIE]-(b)
WITH b, count(*) AS ties WHERE NOT b:TiecastHidden
WITH b[$kind + 's'] AS theirs, ties
UNWIND CASE WHEN $id IN theirs THEN [$id] ELSE theirs END AS other
WITH other, sum(ties) AS ties ORDER BY ties DESC, other
RETURN collect(other) AS ids, collect(ties) AS ties
