MATCH (t:Tiecast) WHERE t.id IN ['network', 'lease']
RETURN count(t) = 2 AS claimed
