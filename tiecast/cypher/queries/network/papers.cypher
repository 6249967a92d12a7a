// The authorships of all the page's papers are in flat columns; `authors` says how many each paper has there.
MATCH (p:Paper) WHERE p.id > $after
WITH p ORDER BY p.id LIMIT $size
WITH p, [(p)<-[w:WROTE]-(s) | [s.serial, w.position, coalesce(w.affiliation, '')]] AS wrote
WITH max(p.id) AS last, collect(p.id) AS id, collect(p.title) AS title, collect(coalesce(p.abstract, '')) AS abstract,
     collect(coalesce(p.time, NaN)) AS time, collect(coalesce(p.venue, '')) AS venue, collect(p.team) AS team,
     collect(coalesce(p.keywords, [])) AS keywords, collect(coalesce(p.references, [])) AS references,
     collect(coalesce(p.source_ids, []) + coalesce('doi:' + toLower(p.doi), [])) AS other_ids,
     collect(size(wrote)) AS authors, collect(wrote) AS lists
CALL (lists) {
  UNWIND lists AS wrote
  UNWIND wrote AS w
  RETURN collect(w[0]) AS person, collect(w[1]) AS position, collect(w[2]) AS affiliation
}
RETURN last, id, title, abstract, time, venue, team, keywords, references, other_ids, authors, person, position, affiliation
