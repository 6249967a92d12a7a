"""A first load as tables for Neo4j's offline importer. They give the graph that `store` and `settle` would."""
