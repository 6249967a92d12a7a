MATCH (t:Tiecast {id: 'network'})
SET t.plan = $plan, t.scored = $run
