// By serial: who is hidden or erased, and the dismissed pairs.
OPTIONAL MATCH (a:Scholar)-[:FEEDBACK {kind: 'dismiss'}]->(b:Scholar)
WITH collect(a.serial) AS source, collect(b.serial) AS target
RETURN source, target,
       COLLECT { MATCH (s:TiecastHidden|TiecastErased) UNWIND <<parts/serials>> AS one RETURN one } AS unnamed
