OPTIONAL MATCH (t:Tiecast {id: 'model'})
RETURN t.model AS model
