"""Tiecast's own tables: from a grid of cells, in whichever format, to records."""
