UNWIND $rows AS row
MATCH ()-[s:SUGGESTED]->() WHERE elementId(s) = row[0]
SET s.rank = row[1], s.score = row[2], s.run = $run, s.reason = row[3], s.named = row[4],
    s.expected_duration = row[5], s.chance_of_lasting = row[6]
