// A scholar who is new from a split may be the one who asked to be hidden.
MATCH (:Scholar:TiecastHidden {id: $id}), (s:Scholar {id: $other}) WHERE NOT EXISTS { (s)-[:TIE|SUGGESTED]-() }
SET s:TiecastHidden
