// A scholar who is new, with some of another's papers, may be the one who had those wishes.
UNWIND $pairs AS pair
MATCH (old:Scholar {id: pair[0]})
MATCH (s:Scholar {id: pair[1]})
FOREACH (_ IN CASE WHEN old:TiecastHidden THEN [1] ELSE [] END | SET s:TiecastHidden)
SET old.merged_serials = [one IN old.merged_serials WHERE one <> s.serial]
WITH old, s
MATCH (old)-[r:FEEDBACK {kind: 'dismiss'}]-(x) WHERE x <> s
WITH r, CASE startNode(r) WHEN old THEN s ELSE x END AS a, CASE endNode(r) WHEN old THEN s ELSE x END AS b
MERGE (a)-[f:FEEDBACK]->(b) ON CREATE SET f = properties(r)
