RETURN EXISTS { (:TiecastUnplaced) }
    OR EXISTS { MATCH (u:TiecastInstitution|TiecastDepartment) WHERE u.changed OR <<units/outdated>> } AS pending
