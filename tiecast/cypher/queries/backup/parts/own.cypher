// Whether the node `n` belongs to the network. The lease and the mark of a restore belong to the database.
(any(label IN labels(n) WHERE <<backup/parts/label>>) AND NOT (n:Tiecast AND coalesce(n.id IN ['lease', 'restore'], false)))
