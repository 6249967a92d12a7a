// Takes a source off these edges. One that no source gives any more goes, and so does its item or tag if unused.
UNWIND $rows AS row
MATCH (a)-[r]->(b) WHERE elementId(r) = row[0] AND r.key = row[1]
WITH a, r, b, [at IN range(0, size(r.sources) - 1) WHERE r.sources[at] <> $source] AS kept
WITH a, r, b, [at IN kept | r.sources[at]] AS sources, [at IN kept WHERE r.counts IS NOT NULL | r.counts[at]] AS counts
SET r.sources = sources
FOREACH (_ IN CASE WHEN size(counts) > 0 THEN [1] ELSE [] END |
  SET r.counts = counts, r.count = reduce(most = 0.0, each IN counts | CASE WHEN each > most THEN each ELSE most END))
WITH a, r, b WHERE size(sources) = 0
SET a:TiecastStale
FOREACH (_ IN CASE WHEN b:Scholar THEN [1] ELSE [] END | SET b:TiecastStale)
DELETE r
WITH collect(DISTINCT b) AS ends
UNWIND ends AS b
WITH b WHERE NOT b:Scholar AND NOT EXISTS { (b)--() }
DELETE b
