// The backup may know a hidden person by a former id.
MERGE (mark:Tiecast {id: 'restore'})
SET mark.hidden = COLLECT {
  UNWIND coalesce(mark.hidden, []) AS id RETURN id
  UNION
  MATCH (s:Scholar:TiecastHidden) MATCH (former:TiecastFormerId {now: s.id}) RETURN former.id AS id
}
