UNWIND $ids AS id
MATCH (s:Scholar {id: id}) WHERE <<parts/public>>
RETURN s.id AS id, s.name AS name, s.affiliation AS affiliation
