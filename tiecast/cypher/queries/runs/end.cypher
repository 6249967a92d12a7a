MATCH (run:TiecastRun {id: $id})
SET run += $outcome
