// A scholar has one edge for each spelling, so that a unit's name and joins follow from its edges alone.
CALL () {
  UNWIND $ids AS id
  MATCH (s:Scholar {id: id})
  REMOVE s:TiecastUnplaced
}
UNWIND $rows AS row
MATCH (s:Scholar {id: row.id})
SET s.institutions = row.institutions, s.departments = row.departments
WITH s, row
CALL (s) {
  MATCH (s)-[m:TIECAST_MEMBER]->(u)
  SET u.described = null
  DELETE m
}
FOREACH (one IN row.places |
  MERGE (u:TiecastInstitution {id: one[0]}) ON CREATE SET u.name = one[1]
  SET u.described = null
  CREATE (s)-[:TIECAST_MEMBER {name: one[1], spelling: one[2]}]->(u))
FOREACH (one IN row.named |
  MERGE (u:TiecastDepartment {id: one[0]}) ON CREATE SET u.name = one[1], u.institution = row.home
  SET u.described = null
  CREATE (s)-[:TIECAST_MEMBER {name: one[1]}]->(u))
