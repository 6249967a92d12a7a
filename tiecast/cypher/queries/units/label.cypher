// What is shown of the unit `u`.
u {.id, .name, institution: head(COLLECT { MATCH (i:TiecastInstitution {id: u.institution}) RETURN i.name })}
