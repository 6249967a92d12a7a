UNWIND $ids AS id
MATCH (a:Scholar {id: id})-[s:SUGGESTED]->(b:Scholar)
RETURN collect(id) AS source, collect(b.id) AS target, collect(elementId(s)) AS edge,
       collect(coalesce(s.rank, 0)) AS rank, collect(coalesce(s.score, 0)) AS score,
       collect(coalesce(s.reason, '')) AS reason,
       collect([s.named, s.expected_duration, s.chance_of_lasting]) AS rest
