// The paper `p` with its first $authors authors.
p {
  .id, .title, .year, .venue, .doi,
  author_count: COUNT { (p)<-[:WROTE]-(a) WHERE NOT a:TiecastHidden },
  authors: COLLECT {
    MATCH (p)<-[w:WROTE]-(a) WHERE NOT a:TiecastHidden
    WITH w, a ORDER BY w.position LIMIT $authors
    RETURN a {.id, .name, .affiliation}
  }
}
