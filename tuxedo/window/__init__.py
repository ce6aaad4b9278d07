"""The game in a window, drawn with pygame."""
