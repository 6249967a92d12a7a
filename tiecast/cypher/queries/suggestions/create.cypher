UNWIND $lists AS list
MATCH (a:Scholar {id: list[0]})
UNWIND list[1] AS row
MATCH (b:Scholar {id: row[0]})
CREATE (a)-[:SUGGESTED {
  rank: row[1], score: row[2], run: $run, since: $since, reason: row[3], named: row[4],
  expected_duration: row[5], chance_of_lasting: row[6]
}]->(b)
