OPTIONAL MATCH (t:Tiecast {id: 'network'})
RETURN coalesce(t.strength_weights, '{}') AS weights
