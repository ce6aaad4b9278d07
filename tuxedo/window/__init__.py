"""The game in a window, drawn with pygame."""

import os

# pygame and SDL read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
