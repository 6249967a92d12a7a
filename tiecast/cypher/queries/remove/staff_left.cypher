// `left` holds the sources whose newest version lacks the row. Returns how many rows that changes.
UNWIND $ids AS id
MATCH (n:TiecastStaff {id: id}) WHERE ($source IN coalesce(n.left, [])) <> $left
WITH n, [one IN coalesce(n.left, []) WHERE one <> $source] + CASE WHEN $left THEN [$source] ELSE [] END AS sources
SET n.left = CASE WHEN size(sources) > 0 THEN sources END
RETURN count(n) AS rows
