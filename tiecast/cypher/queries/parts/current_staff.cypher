// Whether the scholar `s` is on the newest version of a staff list.
(s.staff_name IS NOT NULL AND EXISTS {
  MATCH (staff_row:TiecastStaff {scholar: s.id})
  WHERE any(staff_list IN staff_row.sources WHERE NOT staff_list IN coalesce(staff_row.left, []))
})
