// The first SET takes the node's lock, so that the test reads what the last writer left. The clock is the server's.
MATCH (l:Tiecast {id: 'lease'})
SET l.locked = true REMOVE l.locked
WITH l, datetime.realtime().epochMillis AS now
FOREACH (_ IN CASE WHEN l.token IS NULL OR l.expires < now THEN [1] ELSE [] END |
  SET l.token = $token, l.holder = $holder, l.expires = now + $milliseconds)
RETURN l.token = $token AS taken, l.holder AS holder
