MATCH (l:Tiecast {id: 'lease'})
SET l.locked = true REMOVE l.locked
WITH l WHERE l.token = $token
SET l.ended = datetime.realtime().epochMillis
REMOVE l.token, l.holder, l.expires
