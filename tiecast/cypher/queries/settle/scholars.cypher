// Derives, for some scholars whose records changed, their name, their affiliation and their ties.
MATCH (a:TiecastStale)
WITH a LIMIT $size

// The name printed most often, and the latest affiliation, unless a scholars table gives them.
CALL (a) {
  MATCH (a)-[w:WROTE]->(:Paper)
  WITH w.name AS name, w.name_key AS key, count(*) AS uses
  ORDER BY uses DESC, size(name) DESC, name LIMIT 1
  RETURN head(collect([name, key])) AS printed
}
CALL (a) {
  MATCH (a)-[w:WROTE]->(p:Paper) WHERE w.affiliation IS NOT NULL
  WITH w ORDER BY coalesce(p.time, 0) DESC, w.affiliation LIMIT 1
  RETURN head(collect(w.affiliation)) AS affiliation
}
SET a.name = coalesce(a.listed_name, printed[0], a.id),
    a.name_key = coalesce(a.listed_name_key, printed[1]),
    a.affiliation = coalesce(a.listed_affiliation, affiliation)

// A tie runs from the smaller id. Whatever changes one marks both of its ends.
WITH a, printed
CALL (a) {
  CALL (a) {
    MATCH (a)-[:WROTE]->(p:Paper) WHERE p.team <= $most_authors
    MATCH (p)<-[:WROTE]-(b:Scholar) WHERE a.id < b.id
    WITH DISTINCT b, p
    RETURN b, p.time AS time, 1 AS paper, null AS stored
    UNION ALL
    MATCH (a)-[l:TIECAST_LINK]-(b) WHERE a.id < b.id
    RETURN b, l.time AS time, 0 AS paper, null AS stored
    UNION ALL
    MATCH (a)-[stored:TIE]->(b:Scholar)
    RETURN b, null AS time, null AS paper, stored
  }
  WITH * ORDER BY time
  WITH b, collect(time) AS times, count(paper) AS events, sum(paper) AS papers, head(collect(stored)) AS t
  FOREACH (_ IN CASE WHEN t IS NULL THEN [1] ELSE [] END |
    CREATE (a)-[:TIE {times: times, undated: events - size(times), papers: papers}]->(b))
  FOREACH (_ IN CASE WHEN events > 0 AND [t.times, t.undated, t.papers] <> [times, events - size(times), papers]
                      AND t IS NOT NULL THEN [1] ELSE [] END |
    SET t.times = times, t.undated = events - size(times), t.papers = papers)
  FOREACH (_ IN CASE WHEN events = 0 THEN [1] ELSE [] END | DELETE t)
}

REMOVE a:TiecastStale
FOREACH (_ IN CASE WHEN printed IS NULL OR EXISTS { (a)-[:SUGGESTED]->() } THEN [1] ELSE [] END | SET a:TiecastUntidy)
RETURN count(a) AS scholars
