// A tie that rests on interactions alone would give them away, and so might a suggestion's reason.
MATCH (s:Scholar) WHERE s.id > $after
WITH s ORDER BY s.id LIMIT $size
WITH s AS a, <<parts/public>> AS shown
OPTIONAL CALL (a, shown) {
  MATCH (a)-[t:TIE]->(s) WHERE shown AND <<parts/public>> AND (t.papers > 0 OR EXISTS { (a)-[:TIECAST_LINK]-(s) })
  RETURN t {source: a.id, target: s.id, kind: 'tie', .papers} AS pair
  UNION ALL
  MATCH (a)-[e:SUGGESTED]->(s) WHERE shown AND <<parts/public>> AND e.rank < $dropped
  RETURN e {source: a.id, target: s.id, kind: 'suggestion', .rank, .score} AS pair
}
RETURN max(a.id) AS last, collect(pair) AS rows
