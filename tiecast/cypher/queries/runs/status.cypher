CALL () { MATCH (:Scholar) RETURN count(*) AS scholars }
CALL () { MATCH (:Paper) RETURN count(*) AS papers }
CALL () { MATCH ()-[:WROTE]->(:Paper) RETURN count(*) AS authorships }
CALL () { MATCH (:Scholar)-[:TIE]->() RETURN count(*) AS ties }
CALL () { MATCH ()-[:TIECAST_INTERACTION]->() RETURN count(*) AS interactions }
CALL () { MATCH ()-[:TIECAST_TAG]->() RETURN count(*) AS tags }
CALL () { MATCH (:Scholar)-[:SUGGESTED]->() RETURN count(*) AS suggestions }
OPTIONAL CALL () { MATCH (run:TiecastRun) WHERE run.id > 0 RETURN run ORDER BY run.id DESC LIMIT 1 }
RETURN scholars, papers, authorships, ties, interactions, tags, suggestions,
       <<parts/run>> AS last_run
