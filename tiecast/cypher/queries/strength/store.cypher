UNWIND range(0, size($edges) - 1) AS at
WITH $edges[at] AS edge, $strengths[at] AS strength
MATCH ()-[t:TIE]->() WHERE elementId(t) = edge
SET t.strength = strength
