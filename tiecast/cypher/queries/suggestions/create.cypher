UNWIND $lists AS list
MATCH (a:Scholar {id: list[0]})
UNWIND list[1] AS row
MATCH (b:Scholar {id: row[0]})
CREATE (a)-[:SUGGESTED {
  rank: row[1], score: row[2], reason: row[3], expected_duration: row[4], chance_of_lasting: row[5], run: $run
}]->(b)
