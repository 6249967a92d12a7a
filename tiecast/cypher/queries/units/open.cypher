// Whether `a` and `b` may be introduced: neither is hidden or dismissed the other, and they have no tie yet.
(NOT a:TiecastHidden AND NOT b:TiecastHidden
 AND NOT EXISTS { (a)-[:FEEDBACK {kind: 'dismiss'}]-(b) } AND NOT EXISTS { (a)-[:TIE]-(b) })
