UNWIND $ids AS id
MATCH (s:Scholar {id: id}) WHERE NOT s:TiecastHidden
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation
