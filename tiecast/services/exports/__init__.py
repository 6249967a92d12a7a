"""Files made from the graph."""
