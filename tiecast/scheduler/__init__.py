"""Jobs from start to end: take the lease, load, score, write back, record."""
