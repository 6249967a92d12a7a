// Whether the scholar `s` is on a staff list.
(s.staff_name IS NOT NULL)
