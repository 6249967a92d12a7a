// The people suggested to a scholar, and every tie among the scholar, them and the people $shown.
<<profile/subject>>
WITH s, COLLECT {
  MATCH (s)-[r:SUGGESTED]->(o) WHERE r.rank < $dropped AND NOT o:TiecastHidden AND NOT o.id IN $shown
  RETURN o ORDER BY r.rank LIMIT $suggested
} AS suggested
WITH s, suggested, [s] + suggested + COLLECT { MATCH (o:Scholar) WHERE o.id IN $shown RETURN o } AS everyone
RETURN s {.id, .name, .affiliation} AS scholar, [o IN suggested | o {.id, .name, .affiliation}] AS suggested, COLLECT {
  UNWIND everyone AS a
  MATCH (a)-[t:TIE]->(b) WHERE b IN everyone
  RETURN {source: a.id, target: b.id, strength: <<profile/strength>>} ORDER BY a.id, b.id
} AS edges
