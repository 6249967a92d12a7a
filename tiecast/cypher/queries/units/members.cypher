// A page of members, the best connected first, and the topics of the first few. One vote a person.
<<units/visible>>
WITH a, COUNT { (a)-[:TIE]-() } AS ties ORDER BY ties DESC, a.id
WITH collect(a) AS members
RETURN size(members) AS size,
  [a IN members[$offset..$offset + $limit] | a {.id, .name, .affiliation}] AS members,
  COLLECT {
    UNWIND members[..$sample] AS a
    CALL (a) {
      MATCH (a)-[:WROTE]->(p) WHERE p.keywords IS NOT NULL
      WITH p ORDER BY coalesce(p.time, 0) DESC, p.id LIMIT 5
      UNWIND p.keywords AS topic
      RETURN topic
      UNION ALL
      MATCH (a)-[:TIECAST_TAG]->(tag)
      WITH tag, count(*) AS uses ORDER BY uses DESC, tag.id LIMIT 25
      RETURN tag.id AS topic
    }
    WITH toLower(topic) AS folded, max(topic) AS name, count(DISTINCT a) AS people
    RETURN name ORDER BY people DESC, folded LIMIT $most
  } AS topics,
  COLLECT {
    UNWIND members[..$sample] AS a
    WITH a.community AS id, count(*) AS people WHERE id IS NOT NULL
    WITH id, people ORDER BY people DESC, id LIMIT 3
    MATCH (c:TiecastCommunity {id: id})
    UNWIND c.words[..4] AS word
    RETURN word
  } AS words
