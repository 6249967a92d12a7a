// No key until somebody is erased.
OPTIONAL MATCH (t:Tiecast {id: 'erasure'})
RETURN t.key AS key, t.people AS people
