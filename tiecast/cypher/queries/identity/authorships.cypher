MATCH (:Scholar {id: $id})-[w:WROTE]->(p:Paper)
RETURN p.id AS paper, p.doi AS doi, p.title AS title, p.year AS year, w.name AS name, w.position AS position
ORDER BY year, paper
