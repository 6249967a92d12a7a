"""Which records are one paper, and which names are one person."""
