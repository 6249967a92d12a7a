MATCH (row:TiecastStaff) WHERE row.id > $after AND row.scholar IS NOT NULL
WITH row ORDER BY row.id LIMIT $size
OPTIONAL MATCH (s:Scholar {id: row.scholar})
CALL (row) {
  UNWIND CASE row.status WHEN 'matched' THEN [row.scholar] ELSE row.candidates END AS id
  MATCH (one:Scholar {id: id})
  OPTIONAL CALL (one) {
    MATCH (one)-[w:WROTE]->(p:Paper)
    RETURN w.name AS printed, p.title AS title, w.affiliation AS place ORDER BY coalesce(p.time, 0) DESC, p.id LIMIT 1
  }
  WITH id, coalesce(printed, one.name) AS name, COUNT { (one)-[:WROTE]->() } AS papers,
       coalesce(', ' + left(place, 80), '') + coalesce(', latest "' + left(title, 80) + '"', '') AS latest
  RETURN collect(name) AS names, collect(papers) AS papers,
         collect(id + ' = ' + name + ', papers: ' + toString(papers) + latest) AS described
}
WITH row, s, names, papers, described, row.status = 'matched' AS matched
RETURN max(row.id) AS last, collect(row.id) AS staff_id, collect(coalesce(s.staff_name, '')) AS name,
       collect(coalesce(s.staff_email, '')) AS email, collect(coalesce(s.staff_department, '')) AS department,
       collect(row.status) AS status, collect(CASE WHEN matched THEN row.scholar ELSE '' END) AS scholar_id,
       collect(CASE WHEN matched THEN coalesce(names[0], '') ELSE '' END) AS scholar_name,
       collect(CASE WHEN matched THEN coalesce(papers[0], 0) ELSE 0 END) AS papers,
       collect(reduce(text = '', one IN described | text + CASE text WHEN '' THEN '' ELSE ' | ' END + one)) AS candidates,
       collect(CASE WHEN matched THEN row.scholar ELSE '' END) AS proposed_id
