OPTIONAL MATCH (t:Tiecast {id: $id})
RETURN t.model AS model
