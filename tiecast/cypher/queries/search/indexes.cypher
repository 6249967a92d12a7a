SHOW INDEXES YIELD name, state
WHERE name STARTS WITH 'tiecast_search_'
RETURN name, state
