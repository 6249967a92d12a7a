// What the topics of the scholar `s` are drawn from, as `texts`.
CALL (s) {
  MATCH (s)-[:TIECAST_TAG]->(tag)
  WITH tag, count(*) AS uses ORDER BY uses DESC, tag.id LIMIT 20
  WITH collect([tag.id, uses]) AS tags
  RETURN {profile: s.profile, tags: tags, papers: COLLECT {
    MATCH (s)-[:WROTE]->(p)
    WITH p ORDER BY coalesce(p.time, 0) DESC, p.id LIMIT $latest
    RETURN [p.title] + coalesce(p.keywords, [])
  }} AS texts
}
