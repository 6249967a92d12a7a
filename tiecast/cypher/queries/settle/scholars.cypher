// Derives, for some scholars whose records changed, their name, their affiliation and their ties.
MATCH (a:TiecastStale)
WITH a LIMIT $size

// The commonest printed name that is more than initials, the latest affiliation and an ORCID, unless a table gives them.
CALL (a) {
  MATCH (a)-[w:WROTE]->(:Paper)
  WITH w.name AS name, w.name_key AS key, w.group AS group, count(*) AS uses
  ORDER BY key =~ '\\S{3}.*|\\S\\S .*' AND NOT name =~ '[A-Z]{2,3} .*' DESC, uses DESC, size(name) DESC, name LIMIT 1
  RETURN head(collect([name, key, group])) AS printed
}
CALL (a) {
  MATCH (a)-[w:WROTE]->(p:Paper) WHERE w.affiliation IS NOT NULL OR w.source_ids IS NOT NULL
  WITH w ORDER BY coalesce(p.time, 0) DESC, w.affiliation
  RETURN head(collect(w.affiliation)) AS affiliation,
         min(head([id IN w.source_ids WHERE id STARTS WITH 'orcid:' | substring(id, 6)])) AS orcid
}
SET a.name = coalesce(a.listed_name, a.staff_name, printed[0], a.id),
    a.name_key = coalesce(a.listed_name_key, a.staff_name_key, printed[1]),
    a.affiliation = coalesce(a.staff_affiliation, a.listed_affiliation, affiliation),
    a.department = coalesce(a.staff_department, a.listed_department),
    a.email = coalesce(a.staff_email, a.listed_email),
    a.orcid = coalesce(a.listed_orcid, a.staff_orcid, orcid),
    a.profile = coalesce(a.listed_profile, a.staff_profile),
    a.group = printed[2]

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
    WITH a WHERE size($tie_kinds) > 0
    MATCH (a)-[i:TIECAST_INTERACTION]-(b:Scholar) WHERE a.id < b.id AND toLower(i.kind) IN $tie_kinds
    RETURN b, i.time AS time, 0 AS paper, null AS stored
    UNION ALL
    MATCH (a)-[stored:TIE]->(b:Scholar)
    RETURN b, null AS time, null AS paper, stored
  }
  WITH * ORDER BY time
  WITH b, collect(time) AS times, count(paper) AS events, sum(paper) AS papers, head(collect(stored)) AS t
  FOREACH (_ IN CASE WHEN t IS NULL THEN [1] ELSE [] END |
    CREATE (a)-[:TIE {
      times: times, undated: events - size(times), papers: papers,
      suggested: CASE WHEN $scored THEN CASE WHEN EXISTS { (a)-[:SUGGESTED]-(b) } THEN true END END
    }]->(b))
  FOREACH (_ IN CASE WHEN events > 0 AND [t.times, t.undated, t.papers] <> [times, events - size(times), papers]
                      AND t IS NOT NULL THEN [1] ELSE [] END |
    SET t.times = times, t.undated = events - size(times), t.papers = papers)
  FOREACH (_ IN CASE WHEN events = 0 THEN [1] ELSE [] END | DELETE t)
}

REMOVE a:TiecastStale
FOREACH (_ IN CASE WHEN coalesce(a.affiliation, a.department, a.institutions, a.departments) IS NULL THEN [] ELSE [1] END |
  SET a:TiecastUnplaced)
FOREACH (_ IN CASE WHEN printed IS NULL OR EXISTS { (a)-[:SUGGESTED]->() } THEN [1] ELSE [] END | SET a:TiecastUntidy)
RETURN count(a) AS scholars
