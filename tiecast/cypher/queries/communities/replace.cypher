CALL () { MATCH (old:TiecastCommunity) DETACH DELETE old }
UNWIND $rows AS row
CREATE (:TiecastCommunity {id: row.id, words: row.words, size: row.size})
