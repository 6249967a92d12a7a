// Each source keeps its own count, and the largest stands. Returns the keys that are stored.
UNWIND $rows AS row
MATCH ()-[r:TIECAST_INTERACTION {key: row[0]}]->()
WITH r, row[1] AS count, [i IN range(0, size(r.sources) - 1) WHERE r.sources[i] = $source][0] AS at
WITH r, CASE WHEN at IS NULL THEN r.sources + $source ELSE r.sources END AS sources,
        CASE WHEN at IS NULL THEN r.counts + count ELSE r.counts[..at] + count + r.counts[at + 1..] END AS counts
FOREACH (_ IN CASE WHEN counts <> r.counts THEN [1] ELSE [] END |
  SET r.sources = sources, r.counts = counts,
      r.count = reduce(most = 0.0, each IN counts | CASE WHEN each > most THEN each ELSE most END))
RETURN collect(r.key) AS key
