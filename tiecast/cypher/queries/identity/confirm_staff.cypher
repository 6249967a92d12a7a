// A scholar is one member of staff, so another row that was confirmed to be them is no longer.
CALL () {
  MATCH (other:TiecastStaff {confirmed: $scholar}) WHERE $scholar <> ''
  REMOVE other.confirmed, other.correction
}
MATCH (row:TiecastStaff {id: $id})
SET row.confirmed = $scholar, row.correction = $correction
