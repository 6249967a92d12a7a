OPTIONAL MATCH (t:Tiecast {id: 'network'})
RETURN t.format AS format, EXISTS { (:Tiecast {id: 'restore'}) } AS restoring
