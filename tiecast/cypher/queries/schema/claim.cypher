MERGE (:Tiecast {id: 'lease'})
MERGE (t:Tiecast {id: 'network'})
ON CREATE SET t.format = $format, t.next_serial = 0
