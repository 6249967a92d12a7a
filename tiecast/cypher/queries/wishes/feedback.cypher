MATCH (gate:TiecastGate) SET gate.wishes = gate.wishes + 1
WITH gate
MATCH (a:Scholar {id: $id}), (b:Scholar {id: $other})
MERGE (a)-[f:FEEDBACK]->(b) SET f.kind = $kind, f.at = datetime()
WITH a, b WHERE $kind = 'dismiss'
MATCH (a)-[s:SUGGESTED]->(b)
FOREACH (later IN [(a)-[t:SUGGESTED WHERE s.rank < t.rank < 1000000]->() | t] | SET later.rank = later.rank - 1)
DELETE s
