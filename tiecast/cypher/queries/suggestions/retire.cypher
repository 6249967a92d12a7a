// Deletes the suggestions `s`, and closes the gaps that they leave in their lists.
WITH DISTINCT s, startNode(s) AS owner
DELETE s
WITH DISTINCT owner
CALL (owner) {
  MATCH (owner)-[kept:SUGGESTED]->(:Scholar) WHERE kept.rank < $dropped
  WITH kept ORDER BY kept.rank
  WITH collect(kept) AS list
  UNWIND range(1, size(list)) AS rank
  WITH list[rank - 1] AS kept, rank
  SET kept.rank = rank
}
