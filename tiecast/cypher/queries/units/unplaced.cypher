// Affiliations come in the order of trust: the staff list, the scholars table, the papers of the latest year.
MATCH (s:TiecastUnplaced)
WITH s LIMIT $size
CALL (s) {
  MATCH (s)-[w:WROTE]->(p:Paper) WHERE w.affiliation IS NOT NULL
  WITH w, coalesce(p.time, 0) AS time ORDER BY time DESC, w.affiliation
  WITH floor(time) AS year, collect(DISTINCT w.affiliation) AS texts ORDER BY year DESC LIMIT 1
  RETURN coalesce(head(collect(texts)), []) AS printed
}
RETURN collect(s {
  .id, .department, staff: <<parts/current_staff>>,
  affiliations: [[] + coalesce(s.staff_affiliation, []), [] + coalesce(s.listed_affiliation, []), printed],
  units: [coalesce(s.institutions, []), coalesce(s.departments, [])],
  members: [(s)-[m:TIECAST_MEMBER]->(u) | [u.id, m.name, coalesce(m.spelling, '')]]
}) AS people
