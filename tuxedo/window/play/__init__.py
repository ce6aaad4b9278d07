"""The table controller and its parts. Nothing here imports pygame."""
