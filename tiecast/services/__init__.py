"""What people ask of the stored graph."""
