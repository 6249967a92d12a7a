RETURN EXISTS {
  MATCH (row:TiecastStaff)
  MATCH (s:Scholar {id: row.scholar}) WHERE <<parts/current_staff>>
} AS staff
