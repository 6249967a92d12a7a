MERGE (t:Tiecast {id: 'schedule'})
SET t += $state
