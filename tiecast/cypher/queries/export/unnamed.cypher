OPTIONAL MATCH (t:Tiecast {id: 'erasure'})
RETURN COLLECT { MATCH (s:TiecastHidden) RETURN s.id ORDER BY s.id } AS hidden, t.people AS erased
