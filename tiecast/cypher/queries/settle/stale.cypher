RETURN COUNT { (:TiecastStale) } AS scholars, <<parts/tie_kinds>> AS tie_kinds, EXISTS { ()-[:SUGGESTED]->() } AS scored
