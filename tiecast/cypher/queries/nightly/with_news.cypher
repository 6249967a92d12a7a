MATCH (a:Scholar) WHERE a.id > $after
WITH a ORDER BY a.id LIMIT $size
WITH a, NOT a:TiecastHidden AND EXISTS {
  (a)-[s:SUGGESTED]->(b) WHERE s.since >= datetime($since) AND s.rank < $dropped AND NOT b:TiecastHidden
} AS news
RETURN max(a.id) AS last, collect(CASE WHEN news THEN a.id END) AS ids
