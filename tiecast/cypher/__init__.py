"""The schema, every query, and the one way to read and write the graph."""
