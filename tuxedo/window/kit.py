"""All that a game's scene may import of the window. These names are a promise."""

from tuxedo.art.figures import Mood
from tuxedo.art.palette import Ink
from tuxedo.kit import Settled
from tuxedo.window.drawing.canvas import Canvas
from tuxedo.window.geometry import Box, Place
from tuxedo.window.input.keys import Key
from tuxedo.window.play.stage import Stage
from tuxedo.window.table.scene import Scene

__all__ = ["Box", "Canvas", "Ink", "Key", "Mood", "Place", "Scene", "Settled", "Stage"]
