// People go by Neo4j's numbers, so that no node is read for each edge. `made` counts the scholars ever made.
MATCH (a:Scholar) WHERE a.id > $after
WITH a ORDER BY a.id LIMIT $size
WITH max(a.id) AS last, collect(a) AS people
CALL (people) {
  UNWIND people AS a
  MATCH (a)-[s:SUGGESTED]->(b)
  WITH id(a) AS one, id(b) AS other, s.rank AS place, s.score AS value, s.reason AS text
  WHERE place < $dropped AND value IS NOT NULL AND text IS NOT NULL  // an edge that was just deleted has none
  RETURN collect(one) AS source, collect(other) AS target,
         collect(place) AS rank, collect(value) AS score, collect(text) AS reason
}
OPTIONAL MATCH (t:Tiecast {id: 'network'})
RETURN last, t.next_serial AS made, source, target, rank, score, reason
