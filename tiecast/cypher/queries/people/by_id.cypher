OPTIONAL MATCH (former:TiecastFormerId {id: $id})
MATCH (s:Scholar {id: coalesce(former.now, $id)})
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation
