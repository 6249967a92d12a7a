MATCH (p:Paper) WHERE p.id > $after
WITH p ORDER BY p.id LIMIT $size
OPTIONAL CALL (p) {
  MATCH (p)<-[w:WROTE]-(s:Scholar)
  RETURN p AS paper, w, s ORDER BY w.position
}
RETURN max(p.id) AS last, collect(paper.id) AS paper_id, collect(w.position) AS position, collect(w.name) AS name,
       collect(s.id) AS scholar_id
