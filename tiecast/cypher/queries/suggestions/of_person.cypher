OPTIONAL MATCH (former:TiecastFormerId {id: $id})
MATCH (a:Scholar {id: coalesce(former.now, $id)})
RETURN a {.id, .name, .affiliation} AS scholar, a:TiecastHidden AS hidden, COLLECT {
  MATCH (a)-[s:SUGGESTED]->(other:Scholar) WHERE s.rank < $dropped
  RETURN other {
    .id, .name, .affiliation, rank: s.rank, score: s.score, reason: s.reason, since: toString(s.since),
    accepted: EXISTS { (a)-[:FEEDBACK {kind: 'accept'}]->(other) }
  } ORDER BY s.rank
} AS items
