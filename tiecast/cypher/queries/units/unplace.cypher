UNWIND $moved AS one
MATCH (:TiecastInstitution {id: one[0]})<-[m:TIECAST_MEMBER]-(s) WHERE m.spelling STARTS WITH one[1] + '|'
SET s:TiecastUnplaced
