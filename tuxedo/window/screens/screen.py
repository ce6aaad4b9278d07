"""One layer of the window: a table, a page or a dialog."""

from typing import TYPE_CHECKING, ClassVar

from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.keys import Key

if TYPE_CHECKING:
    from tuxedo.window.app import App


class Screen:
    is_dialog: ClassVar[bool] = False
    """A dialog is drawn over the screen beneath it, dimmed."""
    bare: ClassVar[bool] = False
    """It fills the window, with no frame."""
    focus = ""
    """The hotspot that has the focus when this screen comes to the top."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: WindowCanvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture changed."""
        return False

    def interrupt(self) -> bool:
        """Any key or click first offers to cut a movement short; `True` if it did, and is spent."""
        return False

    def press(self, key: Key) -> bool:
        """`True` if the key was used; otherwise it moves the focus, presses it or closes the screen."""
        return False

    def type(self, text: str) -> None:
        """Text as the keyboard's layout spells it."""

    def close(self) -> None:
        self.app.close(self)
