// A list names people by their place in $ids, so that each is looked up once.
WITH COLLECT { UNWIND $ids AS id OPTIONAL MATCH (s:Scholar {id: id}) RETURN s } AS people
UNWIND $lists AS list
UNWIND list[1] AS row
WITH people[list[0]] AS a, people[row[0]] AS b, row WHERE a IS NOT NULL AND b IS NOT NULL
CREATE (a)-[:SUGGESTED {
  rank: row[1], score: row[2], run: $run, since: $since, reason: row[3], named: row[4],
  expected_duration: row[5], chance_of_lasting: row[6]
}]->(b)
