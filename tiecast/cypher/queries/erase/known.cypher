UNWIND $hashes AS hash
MATCH (:TiecastErased {id: hash})
RETURN collect(hash) AS hashes
