// Before Tiecast's first write every such node is someone else's; after it, those without Tiecast's own properties.
WITH EXISTS { (:Tiecast {id: 'network'}) } AS claimed
CALL (claimed) {
  MATCH (s:Scholar) WHERE NOT claimed OR s.serial IS NULL RETURN 'Scholar' AS label, count(*) AS nodes
  UNION ALL
  MATCH (p:Paper) WHERE NOT claimed OR p.team IS NULL RETURN 'Paper' AS label, count(*) AS nodes
}
RETURN label, nodes
