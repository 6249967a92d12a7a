<<profile/subject>>
RETURN COUNT { (s)-[:TIE]-(o) WHERE NOT o:TiecastHidden } AS total, COLLECT {
  MATCH (s)-[t:TIE]-(o) WHERE NOT o:TiecastHidden
  WITH t, o, <<profile/strength>> AS strength ORDER BY strength DESC, o.id SKIP $offset LIMIT $limit
  RETURN o {.id, .name, .affiliation, strength: strength, papers: t.papers, last_year: toInteger(t.times[-1])}
} AS items
