UNWIND $edges AS edge
MATCH ()-[s:SUGGESTED]->() WHERE elementId(s) = edge AND s.rank = $dropped
DELETE s
