MATCH (row:TiecastStaff) WHERE row.id > $after
WITH row ORDER BY row.id LIMIT $size
RETURN max(row.id) AS last, collect(row.id) AS id, collect(row.versions) AS versions, collect([row.confirmed]) AS confirmed
