// A paper that only hidden people wrote would point to them.
(EXISTS { (p)<-[:WROTE]-(:Scholar&!TiecastHidden) } OR NOT EXISTS { (p)<-[:WROTE]-() })
