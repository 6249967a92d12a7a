MATCH (t:Tiecast {id: 'network'})
REMOVE t.unmatched
