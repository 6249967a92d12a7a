// The stored sizes count hidden members, who are few.
CALL () {
  MATCH (u:TiecastInstitution) WHERE $kind = 'institution' RETURN u, u.size AS people
  UNION ALL
  MATCH (u:TiecastDepartment) WHERE $kind = 'department' RETURN u, u.size AS people
  UNION ALL
  MATCH (s:TiecastHidden)-[:TIECAST_MEMBER]->(u) WHERE (u:TiecastInstitution) = ($kind = 'institution')
  RETURN u, -count(DISTINCT s) AS people
}
WITH u, sum(people) AS size WHERE size > 0
WITH u, size ORDER BY size DESC, u.id
WITH collect([u, size]) AS units
RETURN size(units) AS total, COLLECT {
  UNWIND units[$offset..$offset + $limit] AS one
  WITH one[0] AS u, one[1] AS members
  RETURN [<<units/label>>, members]
} AS items
