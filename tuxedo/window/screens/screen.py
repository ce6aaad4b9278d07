"""One layer of the window: a table, a page or a dialog."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Protocol

from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.actions import Action, KeyBar, labelled
from tuxedo.window.input.hotspots import Hotspots, Target
from tuxedo.window.input.keys import Key


class Screen:
    is_dialog: ClassVar[bool] = False
    """A dialog is drawn over the screen beneath it, dimmed."""
    bare: ClassVar[bool] = False
    """It fills the window, with no frame."""
    opened_by: ClassVar[Action | None] = None
    """The action that opens and closes it from anywhere, if one does."""
    back = "Leave"
    """What Esc does when there is no screen beneath this one."""

    def __init__(self, focus: Target | None = None) -> None:
        self.hotspots = Hotspots(focus)
        self.is_open = True

    def instructions(self) -> str:
        """Its own page for F5, in Markdown."""
        return ""

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture changed."""
        return False

    def prepare(self, canvas: WindowCanvas) -> None:
        """Work out what depends on the window's size or the pointer, so that `draw` need change nothing."""

    def draw(self, canvas: WindowCanvas) -> None:
        raise NotImplementedError

    def aloud(self, drawn: list[str]) -> list[str]:
        """What is spoken: every line as it opens, with its name first, and afterwards each line that is new.

        `drawn` is the words that `draw` paints, less those on its controls, which the focus reads.
        """
        return drawn

    def asides(self) -> list[str]:
        """More lines, spoken only when the player asks for the whole page."""
        return []

    def answers(self) -> Mapping[str, list[str]]:
        """What a table says, in place of the usual, when the player presses Control with a letter."""
        return {}

    def key_bar(self) -> KeyBar:
        """The few keys that matter here. The window adds the way to the rest, and Esc."""
        return {} if self.is_dialog else labelled(Action.RULES, Action.LEDGER, Action.GAMES, Action.SETTINGS)

    def intercept(self, action: Action) -> bool:
        """`True` if this screen has its own answer to one of the actions that work everywhere."""
        return False

    def hold(self, key: Key) -> bool:
        """`True` if the key begins something that lasts until `release`."""
        return False

    def release(self) -> bool:
        """A key has been let go. Gives whether the picture changed."""
        return False

    def interrupt(self) -> bool:
        """Called first for every key and click. `True` if it ended an animation, which uses it up."""
        return False

    def press(self, key: Key) -> bool:
        """`True` if the key was used; otherwise it moves the focus, presses it or closes the screen."""
        return False

    def click_outside(self) -> None:
        """Called for a click on none of its hotspots."""

    def type(self, text: str) -> None:
        """Text as the keyboard's layout spells it."""

    @property
    def takes_text(self) -> bool:
        return False

    def erase(self) -> bool:
        """Rub out the last character typed, for a held Backspace; `False` if there is none."""
        return False

    def close(self) -> None:
        self.is_open = False


class ScreenStack(Protocol):
    """The part of the navigator that evenings, the Cup and rooms use."""

    def show(self, screen: Screen) -> None: ...
    def begin_with(self, root: Callable[[], Screen] | None) -> None: ...
    def leave(self) -> None: ...
    def say(self, headline: str, sentence: str) -> None: ...
