// A key that Tiecast made from the authors' names gives way to one without the erased name.
CALL () { MATCH (record:TiecastRecord) WHERE record.id IN $old_keys DELETE record }
MATCH (p:Paper {id: $id})
SET p += $properties
FOREACH (_ IN CASE WHEN EXISTS { (:Paper {id: $new_id}) } THEN [] ELSE [1] END | SET p.id = $new_id)
RETURN p.id AS id
