UNWIND $hashes AS hash
MERGE (:TiecastErased {id: hash})
