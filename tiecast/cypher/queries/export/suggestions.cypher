MATCH (a:Scholar) WHERE a.id > $after
WITH a ORDER BY a.id LIMIT $size
OPTIONAL CALL (a) {
  MATCH (a)-[s:SUGGESTED]->(b:Scholar) WHERE s.rank < $dropped AND NOT (a:TiecastHidden OR b:TiecastHidden)
  RETURN a AS source, s, b ORDER BY s.rank
}
RETURN max(a.id) AS last, collect(source.id) AS source_id, collect(source.name) AS source_name,
       collect(b.id) AS target_id, collect(b.name) AS target_name,
       collect(s.rank) AS rank, collect(s.score) AS score, collect(s.reason) AS reason
