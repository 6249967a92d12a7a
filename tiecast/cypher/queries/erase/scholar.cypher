// Their serials stay, by which a running job knows what to leave out of the lists that it still writes.
CALL () { MATCH (f:TiecastFormerId) WHERE f.id IN $ids DELETE f }
CALL () {
  MATCH (s:Scholar) WHERE s.id IN $ids
  UNWIND <<parts/serials>> AS serial
  WITH collect(serial) AS serials
  MERGE (mark:TiecastErased {id: $hash})
  SET mark.merged_serials = coalesce(mark.merged_serials, []) + serials
}
CALL () {
  MATCH (s:Scholar)-[:TIECAST_LINK|TIECAST_INTERACTION|TIECAST_TAG|TIECAST_MEMBER]-(other)
  WHERE s.id IN $ids AND NOT (other:Scholar AND other.id IN $ids)
  RETURN collect(DISTINCT other) AS others
}
CALL () { MATCH (s:Scholar) WHERE s.id IN $ids DETACH DELETE s }
CALL (others) {
  UNWIND others AS other
  WITH other WHERE other:Scholar
  SET other:TiecastUntidy
}
CALL (others) {
  UNWIND others AS u
  WITH u WHERE u:TiecastInstitution|TiecastDepartment
  <<units/description>>
}
CALL (others) {
  UNWIND others AS other
  WITH other WHERE NOT other:Scholar AND NOT EXISTS { (other)--() }
  WITH other, toLower(other.id) AS word
  DELETE other
  RETURN collect(word) + $words AS words
}
MATCH (c:TiecastCommunity) WHERE any(word IN c.words WHERE toLower(word) IN words)
SET c.words = [word IN c.words WHERE NOT toLower(word) IN words]
