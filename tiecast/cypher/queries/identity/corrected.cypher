MATCH (row:TiecastStaff {id: $id}) WHERE row.correction = $correction
RETURN row.id AS id
