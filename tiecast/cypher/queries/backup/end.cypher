MATCH (mark:Tiecast {id: 'restore'})
DELETE mark
