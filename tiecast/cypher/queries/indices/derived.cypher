// Jaccard, Salton, time-weighted Jaccard, and plain and time-weighted preferential attachment, from `x`, `y` and `sums`.
[
  CASE sums[0] WHEN 0 THEN 0.0 ELSE 1.0 * sums[0] / ($degree[x] + $degree[y] - sums[0]) END,
  CASE sums[0] WHEN 0 THEN 0.0 ELSE sums[0] / sqrt($degree[x] * $degree[y]) END,
  CASE sums[0] WHEN 0 THEN 0.0 ELSE sums[3] / ($strength[x] + $strength[y]) END,
  1.0 * $degree[x] * $degree[y],
  $strength[x] * $strength[y]
]
