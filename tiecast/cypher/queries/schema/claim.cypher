MERGE (:Tiecast {id: 'lease'})
MERGE (gate:Tiecast {id: 'gate'})
ON CREATE SET gate:TiecastGate, gate.wishes = 0
MERGE (t:Tiecast {id: 'network'})
ON CREATE SET t.format = $format, t.next_serial = 0
