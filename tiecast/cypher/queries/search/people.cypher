UNWIND $ids AS id
MATCH (s:Scholar {id: id}) WHERE NOT s:TiecastHidden
<<profile/texts>>
RETURN s {
  .id, .name, .affiliation, .department, .orcid, papers: COUNT { (s)-[:WROTE]->() },
  co_authors: COLLECT {
    MATCH (s)-[t:TIE]-(o) WHERE t.papers > 0 AND NOT o:TiecastHidden
    WITH o ORDER BY t.papers DESC, o.id LIMIT 3
    RETURN o {.id, .name, .affiliation}
  }
} AS person, texts
