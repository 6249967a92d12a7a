// The serials by which reasons may name `s`: their own, and those of the scholars who were merged into them.
(coalesce(s.merged_serials, []) + coalesce(s.serial, []))
