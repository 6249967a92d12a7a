MATCH (a:Scholar {id: $id})
MATCH (b:Scholar {id: $other})
CALL (a, b) {
  MATCH (a)-[ours:TIE]-(z:Scholar)
  MATCH (z)-[theirs:TIE]-(b)
  WITH z ORDER BY coalesce(ours.times[-1], 0) + coalesce(theirs.times[-1], 0) DESC, z.id
  RETURN count(z) AS connector_count, collect(CASE WHEN NOT z:TiecastHidden THEN z END)[..$count] AS between
}
CALL (a, b, between) {
  UNWIND between AS y
  CALL (a, y) { WITH a AS x RETURN head(<<live/joint>>) AS with_one }
  CALL (b, y) { WITH b AS x RETURN head(<<live/joint>>) AS with_other }
  RETURN collect({person: y {.id, .name, .affiliation}, with_one: with_one, with_other: with_other}) AS connectors
}
WITH a, b, a AS x, b AS y, connectors, connector_count
RETURN connectors, connector_count, <<live/joint>> AS joint_papers, EXISTS { (a)-[:TIE]-(b) } AS tied,
       head([(a)-[s:SUGGESTED WHERE s.rank < $dropped]->(b) | s.rank]) AS rank
