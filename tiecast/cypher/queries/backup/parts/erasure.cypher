// Whether the node `n` is among what keeps erased people out.
(n:TiecastErased OR (n:Tiecast AND n.id = 'erasure'))
