// Where both had a wish about one person, a dismissal stands. Returns those who are hidden.
UNWIND $pairs AS pair
MATCH (old:Scholar {id: pair[0]})
MATCH (now:Scholar {id: pair[1]})
WITH old, now, old AS s
SET now.merged_serials = [one IN <<parts/serials>> WHERE NOT one IN coalesce(now.merged_serials, [])]
                         + coalesce(now.merged_serials, [])
WITH old, now
CALL (old, now) {
  MATCH (old)-[r:FEEDBACK]-()
  WITH DISTINCT r, CASE startNode(r) WHEN old THEN now ELSE startNode(r) END AS a,
                   CASE endNode(r) WHEN old THEN now ELSE endNode(r) END AS b
  FOREACH (_ IN CASE WHEN a <> b THEN [1] ELSE [] END |
    MERGE (a)-[moved:FEEDBACK]->(b)
    SET moved = properties(CASE moved.kind WHEN 'dismiss' THEN moved ELSE r END))
  DELETE r
}
CALL (now) {
  MATCH (now)-[f:FEEDBACK {kind: 'dismiss'}]-()
  WITH startNode(f) AS a, endNode(f) AS b
  MATCH (a)-[s:SUGGESTED]->(b)
  <<suggestions/retire>>
}
WITH old, now WHERE old:TiecastHidden OR now:TiecastHidden
SET now:TiecastHidden
REMOVE old:TiecastHidden
RETURN collect(old.id) + collect(now.id) AS hidden
