OPTIONAL MATCH (t:Tiecast {id: 'network'})
RETURN t.format AS format
