// The offline importer cannot store an empty text, so it marks the papers whose title is one.
MATCH (p:TiecastUntitled)
WITH p LIMIT 50000
SET p.title = ''
REMOVE p:TiecastUntitled
RETURN count(p) AS papers
