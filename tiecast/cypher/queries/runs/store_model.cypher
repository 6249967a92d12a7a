MERGE (t:Tiecast {id: $id})
SET t.model = $model
