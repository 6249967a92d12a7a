// Makes those of the distinct $ids that are unknown. `serial` is a dense number for look-ups in lists.
UNWIND $ids AS id
OPTIONAL MATCH (known:Scholar {id: id})
WITH id WHERE known IS NULL
WITH collect(id) AS fresh WHERE size(fresh) > 0
MATCH (t:Tiecast {id: 'network'})
WITH t, fresh, t.next_serial AS first
SET t.next_serial = first + size(fresh)
WITH fresh, first
UNWIND range(0, size(fresh) - 1) AS i
CREATE (:Scholar:TiecastStale {id: fresh[i], name: fresh[i], serial: first + i, made: $made})
