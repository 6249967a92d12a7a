// What the backup lacks goes. Of a scholar the id stays, so that the wish holds when a load brings them back.
CALL () { MATCH (n:TiecastReplaced) WHERE <<backup/parts/erasure>> REMOVE n:TiecastReplaced }
CALL () { MATCH (n:TiecastReplaced&!Scholar) DETACH DELETE n }
MATCH (t:Tiecast {id: 'network'})
WITH t, t.next_serial AS first, COLLECT { MATCH (s:TiecastReplaced) RETURN s } AS left
SET t.next_serial = first + size(left)
WITH first, left
UNWIND range(0, size(left) - 1) AS i
WITH left[i] AS s, first + i AS serial
SET s = {id: s.id, name: s.id, made: s.made, serial: serial}
REMOVE s:TiecastReplaced
