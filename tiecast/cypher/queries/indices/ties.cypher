// Gives a row for each tie of the scholar `z` in a snapshot: `other`, the number of its far end, and its `weight`.
// An event weighs 1 / (age + 1), and 1 without a time. $hidden names a far end once for each hidden event.
WITH z, $hidden[z.serial] AS hidden
MATCH (z)-[t:TIE]-(end)
WITH t, hidden, $number[end.serial] AS other
WITH other, reduce(
  sum = t.undated - CASE WHEN hidden IS NULL THEN 0.0 ELSE size([one IN hidden WHERE one = other]) END, time IN t.times |
  sum + CASE WHEN time > $cutoff THEN 0.0 WHEN time >= $now THEN 1.0 ELSE 1.0 / ($now - time + 1.0) END
) AS weight
WHERE weight > 0 AND other >= 0
