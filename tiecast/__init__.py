"""Tiecast tells each scholar whom to work with next, and why. The Python interface is `tiecast.api`."""
