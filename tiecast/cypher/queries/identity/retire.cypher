// An id that meant the retired one follows it, so that one look-up always suffices.
// A third value marks an id that only a staff list gave.
UNWIND $pairs AS pair
CALL (pair) {
  MATCH (earlier:TiecastFormerId {now: pair[0]})
  SET earlier.now = pair[1]
}
MERGE (f:TiecastFormerId {id: pair[0]})
SET f.now = pair[1], f.staff = pair[2]
