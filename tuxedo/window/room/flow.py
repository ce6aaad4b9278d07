"""The ways into and out of a room. While one is open, it keeps the room moving under any page or dialog."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar

import pygame

from tuxedo.kit import Refusal
from tuxedo.session.session import Session
from tuxedo.window.input.actions import Action
from tuxedo.window.play.background import WORKER
from tuxedo.window.play.modes import Modes
from tuxedo.window.room.opening import Opening, RoomChoice, Wish
from tuxedo.window.screens.screen import Screen, ScreenStack
from tuxedo.window.sound.speaker import Speaker

if TYPE_CHECKING:
    from tuxedo.web.hosting import Hosting
    from tuxedo.window.room.hosted import HostedRoom


def _hosted() -> ModuleType:
    """It brings the server with it, so it is first imported on the background thread."""
    from tuxedo.window.room import hosted

    return hosted


class RoomFlow:
    BARRED: ClassVar = {
        Action.CASHIER: "A room has no cashier, but the host can top up a purse",
        Action.PEEK: "A room has no peekaboo",
        Action.LEDGER: "A room has no ledger",
        Action.ODDS: "The shared screen shows no odds",
        Action.COUNT: "The shared screen shows no cardcount",
    }

    def __init__(self, session: Session, modes: Modes, speaker: Speaker, stack: ScreenStack) -> None:
        self._session, self._modes, self._speaker, self._stack = session, modes, speaker, stack
        self.is_on = False
        """From asking for a room until leaving it. The pot is out of sight meanwhile."""
        self.hosted: HostedRoom | None = None
        self._opening: Future[HostedRoom] | None = None
        self._has_lobby = True
        self._try_again: Callable[[], None] = lambda: None

    def choose(self) -> None:
        """Ask what to play, and open a room for it."""
        session = self._session
        if tables := [listing for listing in session.catalog.listings() if listing.game.seats > 1]:
            last = WORKER.submit(lambda: _hosted().last_room(session))
            self._stack.show(RoomChoice(tables, last, self._open_wish))
        else:
            session.tell("None of the installed games seats more than one person.")

    def open(self, start: Callable[[], "Hosting"], has_lobby: bool = True) -> None:
        """`start` runs on the background thread, and again for each new try. With no lobby, leaving quits."""
        self.is_on, self._has_lobby = True, has_lobby
        self._try_again = partial(self.open, start, has_lobby)
        services = self._session, self._modes, self._speaker, self._stack, self.leave
        self._opening = WORKER.submit(lambda: _hosted().HostedRoom(start, *services))
        self._stack.begin_with(partial(self._waiting, ""))

    def update(self, seconds: float, top: Screen, in_sight: bool) -> bool:
        """Let time pass, and say whether the picture changed."""
        if self._opening and self._opening.done():
            opening, self._opening = self._opening, None
            try:
                self.hosted = opening.result()
            except Refusal as refusal:
                self._stack.begin_with(partial(self._waiting, str(refusal)))
            pygame.display.set_allow_screensaver(self.hosted is None)  # Nobody touches this computer.
        return bool(self.hosted and self.hosted.update(seconds, top, in_sight))

    def intercept(self, action: Action) -> bool:
        """Answer the keys that would lead to the pot, whichever screen is on top."""
        if action in self.BARRED:
            self._modes.flash(self.BARRED[action])
        elif action is Action.DEMO and self.hosted:
            self.hosted.offer_controls()
        elif action is Action.GAMES:
            self.ask_to_leave()
        return action in (*self.BARRED, Action.DEMO, Action.GAMES)

    def ask_to_leave(self, quitting: bool = False) -> None:
        if self.hosted:
            self.hosted.ask_to_leave(quitting)
        else:
            self.leave(quitting)

    def leave(self, quitting: bool = False) -> None:
        self.stop()
        if quitting or not self._has_lobby:
            self._stack.leave()
        else:
            self._stack.begin_with(None)

    def stop(self) -> None:
        """Stop serving. The background thread waits for that, so it is over before another room opens."""
        hosted, opening = self.hosted, self._opening
        self.is_on, self.hosted, self._opening = False, None, None
        pygame.display.set_allow_screensaver(True)
        if hosted:
            WORKER.submit(hosted.stop)
        elif opening:
            WORKER.submit(lambda: opening.result().stop())

    def _open_wish(self, wish: Wish | None) -> None:
        self.open(lambda: _hosted().start_room(self._session, wish))

    def _waiting(self, trouble: str) -> Screen:
        return Opening(self.leave, trouble, self._try_again)
