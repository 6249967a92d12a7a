// Whether the paper `p` may be shown. One that only hidden people wrote would point to them.
(EXISTS { (p)<-[:WROTE]-(writer) WHERE NOT writer:TiecastHidden } OR NOT EXISTS { (p)<-[:WROTE]-() })
