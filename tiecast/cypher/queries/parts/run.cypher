// The properties of `run`. One that is marked as running while nobody holds the lease was killed.
run {.*, state: CASE WHEN run.state = 'running' AND NOT EXISTS {
  (lease:Tiecast {id: 'lease'}) WHERE lease.expires > datetime.realtime().epochMillis
} THEN 'interrupted' ELSE run.state END}
