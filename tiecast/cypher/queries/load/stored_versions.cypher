// What this source last said of the papers with these keys.
UNWIND $ids AS asked
OPTIONAL MATCH (merged:TiecastRecord {id: asked})
MATCH (p:Paper {id: coalesce(merged.paper, asked)})
WITH p.sources AS sources, p.versions AS versions
UNWIND [i IN range(0, size(sources) - 1) WHERE sources[i] = $source | versions[i]] AS version
RETURN collect(version) AS versions
