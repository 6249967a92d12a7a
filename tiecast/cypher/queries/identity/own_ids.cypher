UNWIND $ids AS id
MATCH (s:Scholar {id: id}) WHERE s.made IS NULL
RETURN collect(id) AS ids
