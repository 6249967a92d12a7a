// Whether any record names the scholar `s`.
(s.sources IS NOT NULL OR s.staff_name IS NOT NULL
 OR EXISTS { (s)-[:WROTE|TIECAST_LINK|TIECAST_INTERACTION|TIECAST_TAG]-() })
