UNWIND $ids AS id
OPTIONAL MATCH (z:Scholar {id: id})
CALL (z) {
  <<indices/ties>>
  RETURN count(*) AS degree, sum(weight) + 0.0 AS strength
}
RETURN collect(degree) AS degree, collect(strength) AS strength
