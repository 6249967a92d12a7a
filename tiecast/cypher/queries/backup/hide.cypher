MATCH (mark:Tiecast {id: 'restore'})
CALL (mark) {
  UNWIND mark.hidden AS id
  OPTIONAL MATCH (former:TiecastFormerId {id: id})
  MATCH (s:Scholar {id: coalesce(former.now, id)})
  SET s:TiecastHidden
}
RETURN COLLECT { MATCH (s:Scholar:TiecastHidden) RETURN s.id } AS hidden
