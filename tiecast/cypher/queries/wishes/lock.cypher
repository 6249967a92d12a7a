MATCH (gate:TiecastGate) SET gate.locked = true REMOVE gate.locked
