"""Prints one scholar's suggestions with py2neo 2021.2.4, for apps that already use it. It is no longer maintained.

export $(tiecast db env)
python read_with_py2neo.py SCHOLAR_ID
"""

import os
import sys

from py2neo import Graph

QUERY = """
MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
ORDER BY s.rank LIMIT 10"""

login = os.environ["NEO4J_USERNAME"], os.environ["NEO4J_PASSWORD"]
graph = Graph(os.environ["NEO4J_URI"], auth=login, name=os.environ.get("NEO4J_DATABASE"))
for row in graph.run(QUERY, id=sys.argv[1]):
    print(f"{row['name']}: {row['reason']}")
