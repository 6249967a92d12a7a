OPTIONAL MATCH (gate:TiecastGate)
RETURN gate.wishes AS wishes
