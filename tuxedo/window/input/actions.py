"""The window's own actions. This one table gives their keys, the key bar, their buttons and the help page."""

from enum import Enum


class Action(Enum):
    SOUND = "f1", "Sound", "sound on or off"
    DEMO = "f2", "Demo", "demo: the computer plays with your pot"
    COUNT = "f3", "Count", "cardcount: each rank's unseen cards; A is 10, B is 11"
    CARDS = "f4", "Cards", "the next card colour"
    RULES = "f5", "Rules", "these instructions"
    PEEK = "f6", "Peek", "peekaboo: the demo sees the next card"
    ODDS = "f7", "Odds", "the exact odds, from the unseen cards"
    LEDGER = "f8", "Ledger", "the ledger"
    GAMES = "f9", "Games", "the lobby"
    SETTINGS = "f10", "Settings", "settings and house rules"
    FULL_SCREEN = "f11", "Full screen", "full screen"
    SPEECH = "ctrl+s", "Speech", "speech on or off; Ctrl+H then lists its keys"
    SLOWER = "down", "Slower", "slower"
    FASTER = "up", "Faster", "faster"
    CASHIER = "+", "Cashier", "the cashier"
    ALL_KEYS = "f12", "All keys", "every key, as a button; ? does the same"
    BACK = "escape", "Leave"
    ENTER = "enter", "Enter"
    REBET = "space", "Rebet"
    DOUBLE = "D", "Double"
    UNDO = "U", "Undo"
    CLEAR = "Z", "Clear"
    TAKE_BACK = "delete", "Take back"
    MORE = "M", "More"

    def __init__(self, key: str, label: str, help: str = "") -> None:
        self.key, self.label = key, label
        self.help = help
        """Its line among the keys that act on every screen; empty if it belongs to a screen."""

    @property
    def cap(self) -> str:
        """The key as it is printed."""
        return "Esc" if self is Action.BACK else self.key.title()


BY_KEY = {action.key: action for action in Action} | {"backspace": Action.TAKE_BACK, "?": Action.ALL_KEYS}
EVERYWHERE = [action for action in Action if action.help]
KeyBar = dict[Action, str]
"""Actions, each with what it is called on one screen."""


def labelled(*actions: Action) -> KeyBar:
    return {action: action.label for action in actions}
