// Each pair once: by the suggestion with the better rank. A pair is as old as its older suggestion.
MATCH (a:Scholar) WHERE a.id > $after
WITH a ORDER BY a.id LIMIT $size
OPTIONAL CALL (a) {
  MATCH (a)-[s:SUGGESTED]->(b) WHERE s.rank < $dropped AND ($since IS NULL OR s.since >= $since)
  OPTIONAL MATCH (b)-[back:SUGGESTED]->(a) WHERE back.rank < $dropped
  WITH b, s, back
  WHERE (back IS NULL OR (s.rank < back.rank OR (s.rank = back.rank AND a.id < b.id))
                         AND ($since IS NULL OR back.since >= $since))
    AND <<units/open>>
  RETURN [
    head(coalesce(a[$kind + 's'], b[$kind + 's'])),
    a.name, a.department, a.email, a.institutions, b.name, b.department, b.email, b.institutions,
    s.reason, s.score, toString(date(CASE WHEN back.since < s.since THEN back.since ELSE s.since END)), a.id, b.id
  ] AS pair
}
RETURN max(a.id) AS last, collect(pair) AS pairs
