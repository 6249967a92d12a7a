UNWIND $ids AS id
MATCH (f:TiecastFormerId {id: id})
DELETE f
