// The papers of `x` and `y` together, the latest first.
COLLECT {
  MATCH (x)-[:WROTE]->(p:Paper) WHERE EXISTS { (p)<-[:WROTE]-(y) }
  RETURN p {.id, .title, .year, .venue, .doi} AS work ORDER BY coalesce(p.time, 0) DESC, p.id LIMIT $count
}
