UNWIND $numbers AS number
MATCH (a) WHERE id(a) = number
MATCH (a)-[e]->(n) WHERE <<backup/parts/own>>
WITH number, id(n) AS target, type(e) AS type, properties(e) AS p
RETURN collect([number, target, type, <<backup/parts/read>>]) AS rows
