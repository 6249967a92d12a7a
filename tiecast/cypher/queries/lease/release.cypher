MATCH (l:Tiecast {id: 'lease'})
SET l.locked = true REMOVE l.locked
WITH l WHERE l.token = $token
REMOVE l.token, l.holder, l.expires
