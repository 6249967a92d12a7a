// The unit `u` of the kind `$kind` with the id `id`.
CALL (id) {
  MATCH (u:TiecastInstitution {id: id}) WHERE $kind = 'institution' RETURN u
  UNION ALL
  MATCH (u:TiecastDepartment {id: id}) WHERE $kind = 'department' RETURN u
}
