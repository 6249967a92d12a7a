// The neighbour indices between each scholar of $ids and those two steps away: the best $count by index number $by,
// or, if $wanted holds a list for that scholar, exactly those. $numbers are the numbers of $ids.
// Unless $weighted, the time-weighted indices of wanted pairs are void, and a hub's ties are not searched one by one.
// With a $breadth, each of the two steps follows only so many of a scholar's heaviest ties.
//
// It sorts one stream, a scholar at a time. In a subquery for each scholar, Neo4j would count all their routes'
// memory once for every row that it sorts.
CALL () {
  UNWIND $ids AS id
  MATCH (:Scholar {id: id})-[:TIE]-(z)
  WITH DISTINCT z
  CALL (z) {
    <<indices/ties>>
    WITH other, weight ORDER BY weight DESC, other
    RETURN collect([other, weight]) AS ties, collect(other) AS others, count(*) AS degree, sum(weight) AS strength
  }
  WITH *, CASE WHEN $eligible IS NULL THEN ties ELSE [tie IN ties WHERE $eligible[tie[0]]] END AS onward
  // A copy, because Neo4j counts a slice's memory as that of the whole list.
  WITH z, ties, others, degree, strength,
       CASE WHEN degree > $breadth THEN [tie IN onward[..$breadth] | [tie[0], tie[1]]] ELSE onward END AS onward
  // A route leads from x over z to z's ties, with what each of them adds to the sums.
  UNWIND [tie IN ties WHERE tie[0] IN $numbers] AS near
  WITH z, onward AS ties, others, degree, strength, near, $wanted[toString(near[0])] AS wanted
  RETURN near[0] AS x, $number[z.serial] AS via, [
    CASE WHEN wanted IS NULL THEN ties WHEN $weighted THEN [tie IN ties WHERE tie[0] IN wanted]
         ELSE [y IN wanted WHERE y IN others | [y, 0.0]] END,
    1, 1 / log(degree), 1.0 / degree, near[1], 1 / log(1 + strength)
  ] AS route
  UNION ALL
  // A route that adds nothing, so that wanted pairs without a common neighbour get a row too.
  UNWIND keys($wanted) AS x
  RETURN toInteger(x) AS x, -1 AS via, [[y IN $wanted[x] | [y, 0.0]], 0, 0.0, 0.0, 0.0, 0.0] AS route
}
WITH x, via, route ORDER BY x, route[4] DESC, via
WITH x, collect(route)[..coalesce($breadth, $everyone)] AS routes, collect([via, 0.0]) + [[x, 0.0]] AS own ORDER BY x
// The last route makes the count negative for x and x's own ties, unless they are wanted.
UNWIND routes + [[CASE WHEN $count IS NULL THEN [] ELSE own END, -$everyone, 0.0, 0.0, 0.0, 0.0]] AS route
WITH x, route[0] AS ties, route[1] AS one, route[2] AS rare, route[3] AS share, route[4] AS near, route[5] AS tw_rare
UNWIND ties AS far
WITH x, far[0] AS y, sum(one) AS common, sum(rare) AS adamic_adar, sum(share) AS allocation,
     sum(near + far[1]) AS tw_common, sum((near + far[1]) * tw_rare) AS tw_adamic_adar
WHERE common >= 0 AND ($eligible IS NULL OR $eligible[y])
// Ranking by one of the sums needs the other indices only for the best. Rounding lets equal sums tie.
WITH x, y, [common, adamic_adar, allocation, tw_common, tw_adamic_adar, y] AS sums
WITH x, y, sums, -toInteger(CASE WHEN $by < 5 THEN sums[$by] ELSE (<<indices/derived>>)[$by - 5] END * 1e9 + 0.5) AS place
ORDER BY x, place, y
WITH x, collect(sums) AS ranked
UNWIND ranked[..coalesce($count, $everyone)] AS sums
WITH x, sums[5] AS y, sums
WITH collect(x) AS source, collect(y) AS target, collect(sums[..5] + <<indices/derived>>) AS rows
RETURN source, target, [at IN range(0, 9) | [row IN rows | row[at]]] AS columns
