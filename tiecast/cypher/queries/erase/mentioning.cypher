// A record may give one of their ids though no authorship shows it: a fuller record won, or a load is under way.
MATCH (p:Paper) WHERE any(version IN p.versions WHERE any(text IN $texts WHERE version CONTAINS text))
RETURN collect(p.id) AS ids
