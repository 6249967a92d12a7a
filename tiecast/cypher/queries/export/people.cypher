// The filter follows the cut, or else Neo4j may scan all scholars for each page.
MATCH (s:Scholar) WHERE s.id > $after
WITH s ORDER BY s.id LIMIT $size
RETURN max(s.id) AS last, collect(CASE WHEN <<parts/public>> THEN s {
  .id, .name, .affiliation, .department, .orcid, .community, group: s.group IS NOT NULL,
  papers: COUNT { (s)-[:WROTE]->(:Paper) },
  institutions: COLLECT {
    UNWIND coalesce(s.institutions, []) AS id
    OPTIONAL MATCH (place:TiecastInstitution {id: id})
    RETURN [id, coalesce(place.name, id)]
  },
  works: CASE WHEN $works THEN COLLECT { MATCH (s)-[:WROTE]->(p:Paper) RETURN DISTINCT p {.id, .venue, .keywords, .references} } END
} END) AS rows
