// The edge ends at the target if there is one, and otherwise at the item.
WITH <<parts/tie_kinds>> AS tie_kinds
UNWIND $rows AS row
MATCH (a:Scholar {id: row.source})
CALL (row) {
  MATCH (b:Scholar {id: row.target}) RETURN b
  UNION ALL
  WITH row WHERE row.target IS NULL
  MERGE (b:TiecastItem {id: row.item}) RETURN b
}
CREATE (a)-[:TIECAST_INTERACTION {
  key: row.key, kind: row.kind, item: row.item, time: row.time,
  count: row.count, counts: [row.count], sources: [$source]
}]->(b)
FOREACH (_ IN CASE WHEN row.target IS NOT NULL AND toLower(row.kind) IN tie_kinds THEN [1] ELSE [] END |
  SET a:TiecastStale, b:TiecastStale)
