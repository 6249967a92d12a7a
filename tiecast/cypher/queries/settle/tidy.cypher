// Retires the suggestions that records have overtaken, and removes scholars whom no record names any more.
MATCH (a:TiecastUntidy)
WITH a LIMIT $size
REMOVE a:TiecastUntidy
WITH a, a AS s
WITH a, NOT <<parts/recorded>> AS gone
CALL (a, gone) {
  WITH a, gone, [(a)-[:WROTE]->(p:Paper) WHERE p.team > $most_authors | p] AS crowded, [(a)-[:TIE]-(b) | b] AS tied
  MATCH (a)-[s:SUGGESTED]->(b:Scholar) WHERE gone OR b IN tied OR any(p IN crowded WHERE EXISTS { (b)-[:WROTE]->(p) })
  RETURN collect(s) AS outgoing
}
WITH a, gone, outgoing + CASE WHEN gone THEN COLLECT { MATCH (a)<-[s:SUGGESTED]-(:Scholar) RETURN s } ELSE [] END AS retired
WITH collect(retired) AS lists, collect(CASE WHEN gone THEN a END) AS gone, count(a) AS scholars
CALL (lists) {
  UNWIND lists AS retired
  UNWIND retired AS s
  <<suggestions/retire>>
}
CALL (gone) {
  UNWIND gone AS a
  WITH a WHERE NOT a:TiecastHidden AND NOT EXISTS { (a)--() }  // a wish, or someone else's edge, keeps the node
  OPTIONAL MATCH (former:TiecastFormerId {now: a.id})
  WITH a, collect(former) AS formers
  FOREACH (former IN formers | DELETE former)
  DELETE a
}
RETURN scholars
