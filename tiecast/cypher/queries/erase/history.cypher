RETURN COLLECT { MATCH (run:TiecastRun) RETURN run {.id, .error, .problems, .loads} } AS runs,
       COLLECT { MATCH (s:TiecastSource) RETURN s {.id, .name, .notes, .fetched, .institutions, .authors} } AS sources
