"""A room's shared screen. Only `flow` and `opening` may be imported before a room is asked for."""
