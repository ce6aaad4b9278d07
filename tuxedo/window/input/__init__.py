"""Keys, named actions, and what can be clicked or focused."""
