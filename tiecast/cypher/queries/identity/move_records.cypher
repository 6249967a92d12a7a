UNWIND $pairs AS pair
CALL (pair) {
  MATCH (old:Scholar {id: pair[0]})
  MATCH (now:Scholar {id: pair[1]})
  SET old:TiecastStale, now:TiecastStale
  SET now.withdrawn = coalesce(now.withdrawn + old.withdrawn, now.withdrawn, old.withdrawn)
  REMOVE old.withdrawn
  WITH old, now
  MATCH (old)-[r:TIECAST_LINK|TIECAST_INTERACTION|TIECAST_TAG]-()
  WITH DISTINCT r, CASE startNode(r) WHEN old THEN now ELSE startNode(r) END AS a,
                   CASE endNode(r) WHEN old THEN now ELSE endNode(r) END AS b
  FOREACH (_ IN CASE type(r) WHEN 'TIECAST_LINK' THEN [1] ELSE [] END |
    CREATE (a)-[moved:TIECAST_LINK]->(b) SET moved = properties(r), a:TiecastStale, b:TiecastStale)
  FOREACH (_ IN CASE type(r) WHEN 'TIECAST_INTERACTION' THEN [1] ELSE [] END |
    CREATE (a)-[moved:TIECAST_INTERACTION]->(b) SET moved = properties(r), a:TiecastStale
    FOREACH (_ IN CASE WHEN b:Scholar THEN [1] ELSE [] END | SET b:TiecastStale))
  FOREACH (_ IN CASE type(r) WHEN 'TIECAST_TAG' THEN [1] ELSE [] END |
    CREATE (a)-[moved:TIECAST_TAG]->(b) SET moved = properties(r))
  DELETE r
}
