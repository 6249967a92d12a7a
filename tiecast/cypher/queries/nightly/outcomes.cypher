RETURN COUNT { ()-[:FEEDBACK {kind: 'accept'}]->() } AS accepted, COUNT { ()-[:TIE {suggested: true}]->() } AS became_ties
