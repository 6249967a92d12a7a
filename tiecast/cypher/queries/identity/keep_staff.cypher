MATCH (row:TiecastStaff) WHERE row.scholar IN $ids
SET row.confirmed = $kept
