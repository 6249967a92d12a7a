MATCH (t:Tiecast {id: 'network'})
SET t.strength_weights = $weights
