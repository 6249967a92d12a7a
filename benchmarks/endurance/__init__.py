"""Kills, readers, faults and many nights, against real processes. docs/endurance.md has the figures."""
