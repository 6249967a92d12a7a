// The best-connected members of each community. One pass over the scholars serves all, so `community` needs no index.
MATCH (s:Scholar) WHERE s.community IS NOT NULL AND NOT s:TiecastHidden
WITH s.community AS community, s.id AS id, COUNT { (s)-[:TIE]-() } AS ties ORDER BY ties DESC, id
WITH community, collect(id)[..$members] AS ids
RETURN collect([community, ids]) AS central
