// A wish or another application's edge keeps a node, until the backup's node takes its place. So does being in use.
// The serials go, as they mean other people in the backup.
UNWIND $numbers AS number
MATCH (n) WHERE id(n) = number
WITH n, n:TiecastHidden|TiecastGate OR (n:Tiecast AND n.id = 'network') OR <<backup/parts/erasure>>
        OR EXISTS { (n)--() } AS kept
FOREACH (_ IN CASE WHEN kept THEN [1] ELSE [] END | SET n:TiecastReplaced REMOVE n.merged_serials)
FOREACH (_ IN CASE WHEN kept THEN [] ELSE [1] END | DELETE n)
