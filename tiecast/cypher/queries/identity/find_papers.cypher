// The node that holds the record with each key.
UNWIND $ids AS asked
OPTIONAL MATCH (merged:TiecastRecord {id: asked})
MATCH (p:Paper {id: coalesce(merged.paper, asked)})
RETURN asked, p.id AS id
