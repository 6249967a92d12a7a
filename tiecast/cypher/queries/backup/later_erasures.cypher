RETURN COLLECT { MATCH (mark:TiecastErased&TiecastReplaced) RETURN mark.id } AS hashes
