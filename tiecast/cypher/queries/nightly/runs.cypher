// A run that is marked as running while nobody holds the lease was killed.
MATCH (run:TiecastRun) WHERE run.id > 0
WITH run ORDER BY run.id DESC SKIP $offset LIMIT $limit
WITH run, EXISTS { (l:Tiecast {id: 'lease'}) WHERE l.expires > datetime.realtime().epochMillis } AS held
RETURN run {.*, state: CASE WHEN run.state = 'running' AND NOT held THEN 'interrupted' ELSE run.state END} AS run
ORDER BY run.id DESC
