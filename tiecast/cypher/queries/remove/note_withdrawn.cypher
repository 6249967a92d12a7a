// Each row is a paper and the hashes of the records that it loses. Its authors keep those, for a later erasure.
UNWIND $rows AS row
MATCH (:Paper {id: row[0]})<-[:WROTE]-(s:Scholar)
WITH s, collect(row[1]) AS lists
UNWIND lists + [coalesce(s.withdrawn, [])] AS hashes
UNWIND hashes AS hash
WITH DISTINCT s, hash ORDER BY hash
WITH s, collect(hash) AS hashes
SET s.withdrawn = hashes
