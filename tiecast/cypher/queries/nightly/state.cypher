OPTIONAL MATCH (t:Tiecast {id: 'schedule'})
OPTIONAL CALL () { MATCH (good:TiecastRun {state: 'done'}) WHERE good.id > 0 RETURN good ORDER BY good.id DESC LIMIT 1 }
RETURN coalesce(t.served, good.started) AS served, t.run AS run, t.cron AS cron, t.timezone AS timezone,
       t.announced AS announced, good.ended AS last_good
