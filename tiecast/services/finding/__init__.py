"""Search, experts and profiles, from the stored graph alone."""
