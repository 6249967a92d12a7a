SHOW INDEXES YIELD name, state
WHERE name STARTS WITH 'tiecast_' AND state = 'POPULATING'
RETURN name
