"""The pages and the REST interface: a thin door to `tiecast.api`."""
