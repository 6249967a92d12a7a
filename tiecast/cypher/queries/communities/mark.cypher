// What changes when the communities or their best-connected members do.
CALL () {
  <<live/state>>
}
RETURN busy, unnamed, counts, COLLECT { MATCH (c:TiecastCommunity) RETURN [elementId(c), c.size] ORDER BY c.id } AS found
