"""The modes that a key switches on every screen, and the few words that confirm each."""

from tuxedo.art.palette import CARD_COLOURS
from tuxedo.session.session import Session
from tuxedo.storage.settings import Settings
from tuxedo.window.input.actions import Action

SPEEDS = ("a slow squeeze", "leisurely", "steady", "brisk", "instant")
_PACE = (2.4, 1.5, 1.0, 0.5, 0.0)
_SWITCHES = {Action.SOUND: "sound", Action.COUNT: "cardcount", Action.ODDS: "odds"}
_FLASH_SECONDS = 1.8


class Modes:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.demo = self.peekaboo = False
        self.flashed, self._flash_left = "", 0.0

    @property
    def settings(self) -> Settings:
        return self._session.settings

    @property
    def pace(self) -> float:
        """What every pause and movement is multiplied by."""
        return _PACE[self.settings.speed - 1]

    def is_on(self, action: Action) -> bool:
        if action in _SWITCHES:
            return bool(getattr(self.settings, _SWITCHES[action]))
        return (action is Action.DEMO and self.demo) or (action is Action.PEEK and self.peekaboo)

    def act(self, action: Action) -> None:
        session, settings = self._session, self.settings
        if action in _SWITCHES:
            session.change_settings(**{_SWITCHES[action]: not self.is_on(action)})
            self.flash(f"{_SWITCHES[action].capitalize()} {'on' if self.is_on(action) else 'off'}")
        elif action is Action.DEMO:
            self.demo, self.peekaboo = not self.demo, False
            when = "from the end of this round" if session.seated else "at the table you choose"
            self.flash(f"Demo {'on' if self.demo else 'off'}, {when}")
        elif action is Action.PEEK:
            self.flash(self._toggle_peekaboo())
        elif action is Action.CARDS:
            session.change_settings(card_colour=(settings.card_colour + 1) % len(CARD_COLOURS))
            self.flash(f"Cards in {CARD_COLOURS[self.settings.card_colour]}")
        else:
            speed = min(max(settings.speed + (1 if action is Action.FASTER else -1), 1), len(SPEEDS))
            session.change_settings(speed=speed)
            self.flash(f"Speed {speed}: {SPEEDS[speed - 1]}")

    def flash(self, words: str) -> None:
        self.flashed, self._flash_left = words, _FLASH_SECONDS

    def update(self, seconds: float) -> bool:
        """Whether the words have just gone."""
        self._flash_left -= seconds
        gone = bool(self.flashed) and self._flash_left <= 0
        self.flashed = "" if gone else self.flashed
        return gone

    def _toggle_peekaboo(self) -> str:
        if not self.demo:
            return f"Peekaboo is for the demo: press {Action.DEMO.cap} first"
        if self._session.seated and not self._session.snapshot.view.table.decks and not self.peekaboo:
            return "This game has no deck to look at"
        self.peekaboo = not self.peekaboo
        return f"Peekaboo {'on: the demo sees the next card' if self.peekaboo else 'off'}"
