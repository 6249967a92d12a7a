UNWIND $numbers AS number
MATCH (a) WHERE id(a) = number
MATCH (a)-[e:!FEEDBACK]->(n) WHERE <<backup/parts/own>>
DELETE e
