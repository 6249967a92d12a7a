"""How long indirect interactions last (Gundala 3, 5, 6)."""
