// Those of the $handles (services' ids and e-mail addresses) that someone else has too.
CALL () {
  MATCH (p:Paper)<-[w:WROTE]-(s:Scholar) WHERE p.id IN $papers AND NOT s.id IN $ids
  UNWIND w.source_ids AS handle
  RETURN handle
  UNION
  MATCH (s:Scholar) WHERE NOT s.id IN $ids
  UNWIND [s.id, 'mailto:' + toLower(s.email), 'orcid:' + s.orcid] AS handle
  WITH handle WHERE handle IN $handles
  RETURN handle
}
RETURN collect(handle) AS handles
