MATCH (a:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar) WHERE s.rank < $dropped
RETURN s.rank AS rank, other.id AS id, other.name AS name, other.affiliation AS affiliation,
       s.score AS score, s.reason AS reason, toString(s.since) AS since,
       EXISTS { (a)-[:FEEDBACK {kind: 'accept'}]->(other) } AS accepted
ORDER BY rank
