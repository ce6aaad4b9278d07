"""All that a game's scene may import of the window. These names are a promise."""

from tuxedo.window.art.palette import Ink
from tuxedo.window.canvas import Canvas
from tuxedo.window.geometry import Box, Place
from tuxedo.window.keys import Key
from tuxedo.window.scene import Scene
from tuxedo.window.stage import Stage

__all__ = ["Box", "Canvas", "Ink", "Key", "Place", "Scene", "Stage"]
