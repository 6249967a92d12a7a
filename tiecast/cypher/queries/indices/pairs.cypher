// The neighbour indices between each scholar of $ids and those two steps away: the best $count by index number $by,
// or, if $wanted holds a list for that scholar, exactly those. $numbers are the numbers of $ids.
CALL () {
  UNWIND $ids AS id
  MATCH (:Scholar {id: id})-[:TIE]-(z)
  WITH DISTINCT z
  CALL (z) {
    <<indices/ties>>
    RETURN collect([other, weight]) AS ties, count(*) AS degree, sum(weight) AS strength
  }
  // A route leads from x over z to z's ties, with what each of them adds to the sums.
  UNWIND [tie IN ties WHERE tie[0] IN $numbers] AS near
  RETURN near[0] AS x, $number[z.serial] AS via,
         [ties, 1, 1 / log(degree), 1.0 / degree, near[1], 1 / log(1 + strength)] AS route
  UNION ALL
  // A route that adds nothing, so that wanted pairs without a common neighbour get a row too.
  UNWIND keys($wanted) AS x
  RETURN toInteger(x) AS x, -1 AS via, [[y IN $wanted[x] | [y, 0.0]], 0, 0.0, 0.0, 0.0, 0.0] AS route
}
WITH x, collect(route) AS routes, collect(via) + x AS own
CALL (x, routes, own) {
  UNWIND routes AS route
  UNWIND route[0] AS far
  WITH far[0] AS y, sum(route[1]) AS common, sum(route[2]) AS adamic_adar, sum(route[3]) AS allocation,
       sum(route[4] + far[1]) AS tw_common, sum((route[4] + far[1]) * route[5]) AS tw_adamic_adar
  WHERE CASE WHEN $count IS NULL THEN y IN $wanted[toString(x)] ELSE NOT y IN own END
  // Ranking by one of the sums needs the other indices only for the best. Rounding lets equal sums tie.
  WITH y, [common, adamic_adar, allocation, tw_common, tw_adamic_adar] AS sums
  ORDER BY toInteger(sums[$by] * 1e9 + 0.5) DESC, y LIMIT CASE WHEN $by < 5 THEN $count ELSE $everyone END
  WITH y, sums, $degree[x] * $degree[y] * 1.0 AS attachment
  WITH y, sums + [
    CASE sums[0] WHEN 0 THEN 0.0 ELSE 1.0 * sums[0] / ($degree[x] + $degree[y] - sums[0]) END,
    CASE sums[0] WHEN 0 THEN 0.0 ELSE sums[0] / sqrt(attachment) END,
    CASE sums[0] WHEN 0 THEN 0.0 ELSE sums[3] / ($strength[x] + $strength[y]) END,
    attachment,
    $strength[x] * $strength[y]
  ] AS indices
  ORDER BY toInteger(indices[$by] * 1e9 + 0.5) DESC, y LIMIT coalesce($count, $everyone)
  RETURN y, indices
}
WITH collect(x) AS source, collect(y) AS target, collect(indices) AS rows
RETURN source, target, [at IN range(0, 9) | [row IN rows | row[at]]] AS columns
