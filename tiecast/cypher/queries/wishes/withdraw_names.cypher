MATCH (s:Scholar) WHERE s.id IN $ids
UNWIND <<parts/serials>> AS serial
WITH collect(serial) AS serials
MATCH ()-[edge:SUGGESTED]->() WHERE any(one IN edge.named WHERE one IN serials)
SET edge.reason = $reason, edge.named = null
