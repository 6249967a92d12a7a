CALL () { MATCH (row:TiecastStaff) WHERE row.id IN $rows DELETE row }
MATCH (row:TiecastStaff)
FOREACH (_ IN CASE WHEN any(id IN row.candidates WHERE id IN $ids) THEN [1] ELSE [] END |
  SET row.candidates = [id IN row.candidates WHERE NOT id IN $ids])
FOREACH (_ IN CASE WHEN any(id IN row.correction WHERE id IN $ids) THEN [1] ELSE [] END | REMOVE row.correction)
FOREACH (_ IN CASE WHEN row.confirmed IN $ids THEN [1] ELSE [] END | REMOVE row.confirmed)
