// Each matching paper is a piece of evidence, and so are a person's profile and their tags. Cubing the scores lets one
// close match outweigh many faint ones. A profile or a tag has one field where a paper has three, so it counts more.
CALL () {
  CALL db.index.fulltext.queryNodes('tiecast_search_texts', $query, {limit: $most}) YIELD node AS p, score
  WITH p, score ^ 3 * CASE WHEN p.team > 5 THEN sqrt(5.0 / p.team) ELSE 1 END AS weight
  MATCH (p)<-[:WROTE]-(s)
  RETURN DISTINCT s, weight, p, [] AS tags, false AS profile
  UNION ALL
  CALL db.index.fulltext.queryNodes('tiecast_search_profiles', $query, {limit: $most}) YIELD node AS s, score
  RETURN s, (2 * score) ^ 3 AS weight, null AS p, [] AS tags, true AS profile
  UNION ALL
  CALL db.index.fulltext.queryNodes('tiecast_search_tags', $query, {limit: 50}) YIELD node AS tag, score
  MATCH (tag)<-[:TIECAST_TAG]-(s)
  WITH s, tag, score, count(*) AS uses
  WITH s, tag, score * (1 + log10(uses)) AS score ORDER BY score DESC, tag.id
  WITH s, collect(score)[..5] AS scores, collect(tag.id)[..5] AS tags
  RETURN s, reduce(sum = 0.0, score IN scores | sum + score) ^ 3 AS weight, null AS p, tags, false AS profile
}
WITH * ORDER BY weight DESC, p.id
WITH s, collect(weight)[..10] AS weights, collect(p) AS papers, max(tags) AS tags, max(profile) AS profile
WHERE NOT s:TiecastHidden AND s.group IS NULL AND (NOT $staff OR <<parts/current_staff>>)
WITH s, papers, tags, profile,
     reduce(sum = 0.0, at IN range(1, size(weights)) | sum + weights[at - 1] / sqrt(at)) ^ (1.0 / 3) AS score,
     s.id IN $people OR any(theirs IN $places WHERE any(ours IN [<<search/place>>] WHERE
       any(id IN ours.institutions WHERE id IN theirs.institutions)
       OR coalesce(ours.affiliation = theirs.affiliation, false)
       // Two institutions may each have a department of one name.
       OR ((ours.institutions = [] OR theirs.institutions = [])
           AND any(one IN ours.departments WHERE one IN theirs.departments))
     )) AS conflicted
ORDER BY score DESC, s.id
WITH collect(CASE WHEN NOT conflicted THEN {s: s, score: score, papers: papers, tags: tags, profile: profile} END) AS found,
     count(CASE WHEN conflicted THEN 1 END) AS left_out
RETURN size(found) AS total, left_out, [one IN found[$offset..$offset + $limit] | {
  id: one.s.id, name: one.s.name, affiliation: one.s.affiliation, department: one.s.department,
  score: one.score / found[0].score, matches: size(one.papers), tags: one.tags,
  profile: CASE WHEN one.profile THEN one.s.profile END,
  papers: [p IN one.papers[..3] | p {.id, .title, .year, .venue, .doi}]
}] AS items
