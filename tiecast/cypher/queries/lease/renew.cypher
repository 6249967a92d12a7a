MATCH (l:Tiecast {id: 'lease'})
SET l.locked = true REMOVE l.locked
WITH l WHERE l.token = $token
SET l.expires = datetime.realtime().epochMillis + $milliseconds
RETURN true AS held
