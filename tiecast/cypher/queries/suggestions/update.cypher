UNWIND $rows AS row
MATCH ()-[s:SUGGESTED]->() WHERE elementId(s) = row[0]
SET s.rank = row[1], s.score = row[2], s.reason = row[3], s.expected_duration = row[4], s.chance_of_lasting = row[5],
    s.run = $run
