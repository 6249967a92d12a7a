// A uniqueness constraint on `id` is what Tiecast would declare itself.
SHOW INDEXES YIELD name, labelsOrTypes, properties, owningConstraint
WHERE NOT name STARTS WITH 'tiecast_'
  AND any(label IN labelsOrTypes WHERE label IN ['Scholar', 'Paper'])
  AND NOT (properties = ['id'] AND owningConstraint IS NOT NULL)
RETURN name, labelsOrTypes[0] AS label
