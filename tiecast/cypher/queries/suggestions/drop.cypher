UNWIND $edges AS edge
MATCH ()-[s:SUGGESTED]->() WHERE elementId(s) = edge
SET s.rank = $dropped
