<<profile/subject>>
CALL (s) {
  MATCH (s)-[:WROTE]->(p)
  RETURN count(DISTINCT p) AS papers, min(p.year) AS first_year, max(p.year) AS last_year
}
<<profile/texts>>
RETURN s {
  .id, .name, .affiliation, .department, .orcid, .profile, papers: papers, first_year: first_year, last_year: last_year,
  staff: <<parts/current_staff>>,
  ties: COUNT { (s)-[:TIE]-(o) WHERE NOT o:TiecastHidden },
  institutions: COLLECT { UNWIND s.institutions AS id MATCH (i:TiecastInstitution {id: id}) RETURN i {.id, .name} },
  community: head(COLLECT { MATCH (c:TiecastCommunity {id: s.community}) RETURN c {.id, .words, .size} })
} AS person, texts
