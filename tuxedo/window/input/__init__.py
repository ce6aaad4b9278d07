"""Keys, named actions and hotspots, as plain data."""
