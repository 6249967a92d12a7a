// Among equal matches, the cut keeps those with the most papers.
CALL db.index.fulltext.queryNodes('tiecast_search_names', $query, {limit: 10 * $most}) YIELD node AS s, score
WHERE NOT s:TiecastHidden
WITH s, score, COUNT { (s)-[:WROTE]->() } AS papers ORDER BY score DESC, papers DESC LIMIT $most
WHERE papers > 0 OR <<parts/recorded>>
RETURN collect(s.id) AS id, collect(s.name) AS name, collect(papers) AS papers
