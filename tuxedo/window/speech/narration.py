"""Joins the narrator to the window's screens and to the voice."""

import sys
from functools import partial

from tuxedo.session.session import Session
from tuxedo.window.display import Display
from tuxedo.window.input.keys import Key
from tuxedo.window.navigator import Navigator
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens.screen import Screen
from tuxedo.window.speech import voice
from tuxedo.window.speech.commentary import Commentary
from tuxedo.window.speech.narrator import Narrator, OpenScreen
from tuxedo.window.speech.script import Script
from tuxedo.window.speech.transcript import transcribe
from tuxedo.window.table.screen import TableScreen


class Narration:
    """It lasts for as long as speech stays on."""

    def __init__(self, session: Session, modes: Modes, navigator: Navigator, display: Display) -> None:
        self._session, self._navigator, self._display = session, navigator, display
        self._voice = voice.the_voice()
        self._voice.trouble = ""  # The player may have mended it since speech was last on.
        self._script = Script(self._voice.say)
        self._narrator = Narrator(session, modes, self._script)
        self._opened: dict[Screen, OpenScreen] = {}
        self._has_complained = False
        self._script.cut_in()

    def heed(self, key: Key | None) -> None:
        """Before a key or the mouse has its effect."""
        self._keep_up()
        self._narrator.heed(key)

    def answer(self, key: Key) -> None:
        """Control alone, or with a letter."""
        if key.name:
            self._keep_up()
            top, table = self._navigator.top, self._navigator.table
            self._narrator.answer(key.name, self._opened[top], self._opened[table] if table else None)
        else:
            self._script.hush()

    def follow(self, seconds: float, redrawn: bool) -> None:
        """After each frame is drawn."""
        self._keep_up()
        self._narrator.follow(self._opened[self._navigator.top], seconds, redrawn)
        if self._display.minimised or not self._display.has_focus:  # It would talk over another program.
            self._script.drop()
        self._script.deliver()
        if self._voice.trouble and not self._has_complained:
            self._has_complained = True
            self._session.tell(self._voice.trouble)
            print(self._voice.trouble, file=sys.stderr)  # Where a screen reader can still find it.

    def end(self) -> None:
        for screen in self._opened:
            if isinstance(screen, TableScreen):
                screen.controller.playback.listener = None
        self._voice.say("Speech off. Control S turns it on.", True)

    def _keep_up(self) -> None:
        screens = self._navigator.screens
        if screens != list(self._opened):
            self._opened = {screen: self._opened.get(screen) or self._open(screen) for screen in screens}

    def _open(self, screen: Screen) -> OpenScreen:
        opened = OpenScreen(screen, partial(transcribe, screen))
        if isinstance(screen, TableScreen):
            opened.commentary = Commentary(screen.controller, self._script, bool(screen.own_purse))
            opened.purse = screen.own_purse.capitalize() or opened.purse
            screen.controller.playback.listener = opened.commentary
        return opened
