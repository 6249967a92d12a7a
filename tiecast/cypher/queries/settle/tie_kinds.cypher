// Stores the kinds of interaction that count as a tie, and marks those whose ties that changes.
MATCH (t:Tiecast {id: 'network'})
WITH t, coalesce(t.tie_kinds, []) AS before WHERE before <> $kinds
SET t.tie_kinds = $kinds
WITH before
MATCH (a:Scholar)-[r:TIECAST_INTERACTION]->(b:Scholar) WHERE (toLower(r.kind) IN before) <> (toLower(r.kind) IN $kinds)
SET a:TiecastStale, b:TiecastStale
