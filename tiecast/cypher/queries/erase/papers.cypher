CALL () { MATCH (record:TiecastRecord) WHERE record.id IN $keys DELETE record }
MATCH (p:Paper) WHERE p.id IN $ids
DETACH DELETE p
