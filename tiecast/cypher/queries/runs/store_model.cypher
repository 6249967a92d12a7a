MERGE (t:Tiecast {id: 'model'})
SET t.model = $model
