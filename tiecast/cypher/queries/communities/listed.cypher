// One pass over the scholars serves all communities, so `community` needs no index.
MATCH (s:Scholar) WHERE s.community IS NOT NULL
WITH s ORDER BY COUNT { (s)-[:TIE]-() } DESC, s.id
WITH s.community AS id, collect(s)[..$members] AS members
MATCH (c:TiecastCommunity {id: id})
RETURN id, c.words AS words, c.size AS size, [s IN members | s {.id, .name, .affiliation}] AS members ORDER BY id
