// The kinds of interaction that count as a tie, in lower case.
coalesce(head(COLLECT { MATCH (t:Tiecast {id: 'network'}) RETURN t.tie_kinds }), [])
