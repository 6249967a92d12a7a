// Whether a wish concerns the scholar `s`.
(s:TiecastHidden OR EXISTS { (s)-[:FEEDBACK]-() })
