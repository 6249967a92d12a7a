"""Prints one scholar's suggestions with the official driver.

export $(tiecast db env)
python read_with_driver.py SCHOLAR_ID
"""

import os
import sys

from neo4j import GraphDatabase, RoutingControl

QUERY = """
MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
ORDER BY s.rank LIMIT 10"""

login = os.environ["NEO4J_USERNAME"], os.environ["NEO4J_PASSWORD"]
with GraphDatabase.driver(os.environ["NEO4J_URI"], auth=login) as driver:
    database = os.environ.get("NEO4J_DATABASE")
    for row in driver.execute_query(QUERY, id=sys.argv[1], database_=database, routing_=RoutingControl.READ).records:
        print(f"{row['name']}: {row['reason']}")
