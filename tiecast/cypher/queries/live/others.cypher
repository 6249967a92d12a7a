MATCH (a:Scholar {id: $id})
UNWIND $ids AS id
MATCH (other:Scholar {id: id}) WHERE NOT EXISTS { (a)-[:TIE]-(other) }
OPTIONAL MATCH (a)-[s:SUGGESTED]->(other)
RETURN id, other.name AS name, other.affiliation AS affiliation, toString(s.since) AS since,
       EXISTS { (a)-[:FEEDBACK {kind: 'accept'}]->(other) } AS accepted
