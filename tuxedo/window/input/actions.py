"""The window's own actions. This one table gives their keys, the key bar, their buttons and the help page."""

from enum import Enum


class Action(Enum):
    SOUND = "f1", "Sound", "Turns the sound on or off."
    DEMO = "f2", "Demo", "Demo: the computer plays for you, with your pot."
    COUNT = (
        "f3",
        "Count",
        "Shows how many cards of each rank you have not seen yet. A means 10, B means 11, and so on.",
    )
    CARDS = "f4", "Cards", "Changes the colour of the cards."
    RULES = "f5", "Rules", "Shows these instructions."
    PEEK = "f6", "Peek", "Peekaboo: lets the demo see the next card."
    ODDS = "f7", "Odds", "Shows the exact odds of each bet."
    LEDGER = "f8", "Ledger", "Opens the ledger, the record of your play."
    GAMES = "f9", "Games", "Opens the lobby, to choose another game."
    SETTINGS = "f10", "Settings", "Opens the settings, and this table's rules."
    FULL_SCREEN = "f11", "Full screen", "Fills the screen."
    SPEECH = "ctrl+s", "Speech", "Turns speech on or off. Ctrl+H lists its keys."
    SLOWER = "down", "Slower", "Slows the game down."
    FASTER = "up", "Faster", "Speeds the game up."
    CASHIER = "+", "Cashier", "Opens the cashier, for more play money."
    ALL_KEYS = "f12", "All keys", "Shows every key as a button. The ? key does too."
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
