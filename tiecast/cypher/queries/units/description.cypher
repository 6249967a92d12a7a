// Describes the unit `u` from its members. Its name is its commonest spelling that is not abbreviated.
CALL (u) {
  MATCH (u)<-[m:TIECAST_MEMBER]-()
  WITH m.name AS name, count(*) AS uses
  ORDER BY name =~ '.*(\\w\\w\\.|\\b(Univ|Inst|Acad)\\b).*|[^a-z]+', uses DESC, size(name) DESC, name LIMIT 1
  RETURN head(collect(name)) AS name
}
CALL (u) {
  MATCH (u)<-[m:TIECAST_MEMBER]-(s)
  WITH m, s ORDER BY m.spelling
  RETURN collect(DISTINCT m.spelling) AS spellings, count(m) AS edges, count(DISTINCT s) AS size
}
SET u.name = coalesce(name, u.name), u.spellings = spellings, u.size = size, u.described = edges, u.changed = true
