// How many records of each kind a source gives. Those who have left its staff list do not count.
CALL () {
  MATCH (n:Paper) UNWIND n.sources AS source RETURN 'Paper' AS kind, source
  UNION ALL
  MATCH (n:Scholar) UNWIND n.sources AS source RETURN 'Scholar' AS kind, source
  UNION ALL
  MATCH (n:TiecastStaff) WHERE NOT $source IN coalesce(n.left, []) UNWIND n.sources AS source RETURN 'Staff' AS kind, source
  UNION ALL
  MATCH ()-[r:TIECAST_LINK]->() UNWIND r.sources AS source RETURN 'Link' AS kind, source
  UNION ALL
  MATCH ()-[r:TIECAST_INTERACTION]->() UNWIND r.sources AS source RETURN 'Interaction' AS kind, source
  UNION ALL
  MATCH ()-[r:TIECAST_TAG]->() UNWIND r.sources AS source RETURN 'Tag' AS kind, source
}
WITH kind WHERE source = $source
RETURN kind, count(*) AS records
