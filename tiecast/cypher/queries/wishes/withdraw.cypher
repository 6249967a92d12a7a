UNWIND $ids AS id
MATCH (:Scholar {id: id})-[s:SUGGESTED]-(:Scholar)
<<suggestions/retire>>
