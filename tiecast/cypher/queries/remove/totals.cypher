RETURN COUNT { (:Paper) } AS papers, COUNT { (:Scholar) } AS scholars, COUNT { ()-[:TIE]->() } AS ties,
       COUNT { ()-[:TIECAST_INTERACTION]->() } AS interactions, COUNT { ()-[:TIECAST_TAG]->() } AS tags
