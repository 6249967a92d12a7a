// The links, interactions and tags that a source gives for a page of scholars.
MATCH (a:Scholar) WHERE a.id > $after
WITH a ORDER BY a.id LIMIT $size
OPTIONAL MATCH (a)-[r:TIECAST_LINK|TIECAST_INTERACTION|TIECAST_TAG]->() WHERE $source IN r.sources
RETURN max(a.id) AS last, collect(type(r)) AS type, collect(r.key) AS key, collect(elementId(r)) AS edge
