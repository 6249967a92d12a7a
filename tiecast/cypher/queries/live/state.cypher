// What changes when the network does. The counts, which the database keeps ready, tell of a job that was killed.
OPTIONAL MATCH (t:Tiecast {id: 'network'})
OPTIONAL MATCH (lease:Tiecast {id: 'lease'})
RETURN t.plan AS plan, coalesce(lease.expires > datetime.realtime().epochMillis, false) AS busy,
       [COLLECT { MATCH (s:TiecastHidden) RETURN s.serial ORDER BY s.serial }, COUNT { (:TiecastErased) }] AS unnamed,
       [COUNT { (:Scholar) }, COUNT { (:Paper) }, COUNT { ()-[:WROTE]->() }, COUNT { ()-[:TIE]->() },
        COUNT { ()-[:TIECAST_LINK]->() }, COUNT { ()-[:TIECAST_INTERACTION]->() }, COUNT { ()-[:TIECAST_TAG]->() },
        t.scored, lease.ended] AS counts
