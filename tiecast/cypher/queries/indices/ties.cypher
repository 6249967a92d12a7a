// Gives a row for each tie of the scholar `z` in a snapshot: `other`, the number of its far end, and its `weight`.
// An event weighs 1 / (age + 1), and 1 without a time. $hidden names a far end once for each hidden event.
// $undated says whether any event lacks a time, as each property is dear to read.
WITH z, $hidden[z.serial] AS hidden
MATCH (z)-[t:TIE]-(end)
WITH hidden, $number[end.serial] AS other, reduce(
  sum = CASE WHEN $undated THEN t.undated ELSE 0.0 END, time IN t.times |
  sum + CASE WHEN time > $cutoff THEN 0.0 WHEN time >= $now THEN 1.0 ELSE 1.0 / ($now - time + 1.0) END
) AS weight
WITH other, CASE WHEN hidden IS NULL THEN weight ELSE weight - size([one IN hidden WHERE one = other]) END AS weight
WHERE weight > 0.0 AND other >= 0
