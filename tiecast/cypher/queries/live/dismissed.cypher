RETURN COUNT { (:Scholar {id: $id})-[:FEEDBACK {kind: 'dismiss'}]->() } AS count
