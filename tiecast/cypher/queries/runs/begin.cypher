// The caller holds the lease, so a run that is still marked as running was killed.
CALL () {
  MATCH (killed:TiecastRun {state: 'running'})
  SET killed.state = 'interrupted'
}
OPTIONAL MATCH (earlier:TiecastRun)
WITH coalesce(max(earlier.id), 0) + 1 AS id
CREATE (:TiecastRun {id: id, state: 'running', method: $method, started: $started})
RETURN id
