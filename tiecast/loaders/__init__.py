"""From files to checked records to the graph."""
