// What a conflict with the people $ids consists of. A record without a time counts as recent.
WITH coalesce(head(COLLECT {
  MATCH (p:Paper) WHERE p.year <= $this_year RETURN p.year ORDER BY p.year DESC LIMIT 1
}), $this_year) - $years AS since
CALL (since) {
  MATCH (s:Scholar) WHERE s.id IN $ids
  CALL (s, since) {
    MATCH (s)-[:WROTE]->(p:Paper) WHERE coalesce(p.year, since) >= since
    MATCH (p)<-[:WROTE]-(o)
    RETURN o
    UNION
    MATCH (s)-[t:TIE]-(o) WHERE t.undated > 0 OR t.times[-1] >= since
    RETURN o
  }
  RETURN collect(DISTINCT o.id) AS partners
}
RETURN since, $ids + partners AS people, COLLECT { MATCH (s:Scholar) WHERE s.id IN $ids RETURN <<search/place>> } AS places
