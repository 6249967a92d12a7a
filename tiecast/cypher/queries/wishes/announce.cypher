MATCH (gate:TiecastGate) SET gate.wishes = gate.wishes + 1
