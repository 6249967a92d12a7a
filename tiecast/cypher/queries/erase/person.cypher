// A job may have merged them meanwhile, and their former ids may still have nodes.
OPTIONAL MATCH (former:TiecastFormerId {id: $id})
WITH coalesce(former.now, $id) AS id
WITH [id] + COLLECT { MATCH (f:TiecastFormerId {now: id}) RETURN f.id } AS ids
CALL (ids) {
  MATCH (s:Scholar) WHERE s.id IN ids
  UNWIND coalesce(s.versions, []) AS version
  RETURN collect(version) AS listed
}
CALL (ids) {
  MATCH (s:Scholar)-[w:WROTE]->(p:Paper) WHERE s.id IN ids
  RETURN collect(DISTINCT p.id) AS papers, collect(DISTINCT w {.name, .source_ids}) AS printed
}
CALL (ids) {
  MATCH (row:TiecastStaff) WHERE coalesce(row.scholar, row.id) IN ids
  UNWIND row.versions AS version
  RETURN collect(DISTINCT row.id) AS rows, collect(version) AS staff
}
CALL (ids) {
  MATCH (s:Scholar)-[r]-() WHERE s.id IN ids
  WITH DISTINCT r
  RETURN count(CASE type(r) WHEN 'TIE' THEN 1 END) AS ties, count(CASE type(r) WHEN 'TIECAST_TAG' THEN 1 END) AS tags,
         count(CASE type(r) WHEN 'TIECAST_INTERACTION' THEN 1 END) AS interactions
}
RETURN ids, listed, papers, printed, rows, staff, ties, tags, interactions
