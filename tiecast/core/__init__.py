"""Settings, errors, record shapes, and the normalisation of names, text and times."""
