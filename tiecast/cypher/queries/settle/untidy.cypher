RETURN EXISTS { (:TiecastUntidy) } AS untidy
