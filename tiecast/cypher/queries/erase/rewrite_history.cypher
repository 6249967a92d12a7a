CALL () { UNWIND $runs AS row MATCH (run:TiecastRun {id: row.id}) SET run += row }
UNWIND $sources AS row
MATCH (s:TiecastSource {id: row.id})
SET s += row
