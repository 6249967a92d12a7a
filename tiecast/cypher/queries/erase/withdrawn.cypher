MATCH (s:Scholar) WHERE s.id IN $ids
UNWIND s.withdrawn AS hash
RETURN collect(hash) AS hashes
