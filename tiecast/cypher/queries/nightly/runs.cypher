MATCH (run:TiecastRun) WHERE run.id > 0
WITH run ORDER BY run.id DESC SKIP $offset LIMIT $limit
RETURN <<parts/run>> AS run
ORDER BY run.id DESC
