// A table's id is the truth, even where a staff list brought it first.
MATCH (row:TiecastStaff) WHERE row.id IN $ids AND NOT row.id STARTS WITH 'staff:'
OPTIONAL MATCH (alias:TiecastFormerId {id: row.id, staff: true})
OPTIONAL MATCH (s:Scholar {id: row.id})
DELETE alias
REMOVE s.made
