UNWIND $rows AS row
MATCH ()-[s:SUGGESTED]->() WHERE elementId(s) = row[0]
SET s.rank = row[1], s.score = row[2], s.run = $run
