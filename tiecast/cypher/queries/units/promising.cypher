// The best suggestions, either way, between a unit and the units that are not `$tied` to it.
<<units/visible>>
MATCH (a)-[s:SUGGESTED]-(b)
WITH b, collect(s) AS edges
WITH b, edges, head([other IN b[$kind + 's'] WHERE NOT other IN $tied]) AS unit
WHERE unit IS NOT NULL AND NOT $id IN b[$kind + 's']
UNWIND edges AS s
WITH b, unit, s WHERE s.rank < $dropped
WITH CASE b WHEN startNode(s) THEN endNode(s) ELSE startNode(s) END AS a, b, unit, s
WITH a, b, unit, s ORDER BY s.score DESC, a.id, b.id, s.rank LIMIT 20 * $most
WITH a, b, unit, head(collect(s)) AS s WHERE <<units/open>>
RETURN a {.id, .name, .affiliation} AS member, b {.id, .name, .affiliation} AS other, unit,
       s.score AS score, s.reason AS reason
ORDER BY score DESC, member.id, other.id LIMIT $most
