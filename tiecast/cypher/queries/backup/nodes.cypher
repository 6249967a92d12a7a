UNWIND $numbers AS number
MATCH (n) WHERE id(n) = number
WITH number, labels(n) AS labels, properties(n) AS p
RETURN collect([number, labels, <<backup/parts/read>>]) AS rows
