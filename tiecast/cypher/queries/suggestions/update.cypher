UNWIND $rows AS row
MATCH ()-[s:SUGGESTED]->() WHERE elementId(s) = row[0]
SET s.rank = row[1], s.score = row[2], s.reason = row[3], s.run = $run
