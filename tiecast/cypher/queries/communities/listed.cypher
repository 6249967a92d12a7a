UNWIND $central AS row
MATCH (c:TiecastCommunity {id: row[0]})
RETURN c.id AS id, c.words AS words, c.size AS size, COLLECT {
  UNWIND row[1] AS member
  MATCH (s:Scholar {id: member}) WHERE s.community = c.id AND NOT s:TiecastHidden
  RETURN s {.id, .name, .affiliation}
} AS members ORDER BY id
