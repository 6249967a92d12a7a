"""The whole network in one file, and back."""
