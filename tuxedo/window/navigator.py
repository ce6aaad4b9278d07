"""The stack of screens, and the ways from one to another. It hands each screen the services that it uses."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from tuxedo.session.session import Session
from tuxedo.storage.store import BeyondRepair
from tuxedo.window.display import Display
from tuxedo.window.input.actions import Action
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens.cashier import Cashier
from tuxedo.window.screens.dialogs import DamagedSave, Notice
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.table.screen import TableScreen

if TYPE_CHECKING:
    from tuxedo.window.evening_flow import EveningFlow

PAGES = (Action.RULES, Action.LEDGER, Action.GAMES, Action.SETTINGS, Action.CASHIER)


class Navigator:
    def __init__(self, session: Session, modes: Modes, speaker: Speaker, display: Display) -> None:
        self._session, self._modes, self._speaker, self._display = session, modes, speaker, display
        self._screens: list[Screen] = []
        self._pages: dict[Action, Screen] = {}
        self._root: Callable[[], Screen] | None = None
        self.table: TableScreen | None = None
        self.running = True
        self.damage: BeyondRepair | None = None
        """While this is set there is no pot to play with."""
        try:
            self._enter()
        except BeyondRepair as damage:
            self.damage = damage
            self.show(DamagedSave(str(damage), self._give_up_save, self.leave))

    @property
    def screens(self) -> list[Screen]:
        """From the bottom up. The first stays even when closed, until another takes its place."""
        return [screen for screen in self._screens if screen.is_open or screen is self._screens[0]]

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def at_table(self) -> bool:
        return self.top is self.table

    @property
    def at_root(self) -> bool:
        return len(self.screens) == 1

    @cached_property
    def evenings(self) -> "EveningFlow":
        from tuxedo.window.evening_flow import EveningFlow

        return EveningFlow(self._session, self._modes, self._speaker, self)

    def show(self, screen: Screen) -> None:
        if self.table:
            self.table.controller.step_aside()
        for covered in self.screens:  # They will not hear of the pointer moving away.
            covered.hotspots.hover = None
        self._screens = [*self.screens, screen]

    def back(self) -> None:
        if self.damage:
            self.leave()
        elif self.at_root:
            self.show(self._page(Action.BACK))
        else:
            self.top.close()

    def leave(self) -> None:
        self.running = False
        for screen in self.screens[1:]:
            screen.close()

    def toggle(self, page: Action) -> None:
        """Open a page in place of any other; if it is the one that is open, close it."""
        if isinstance(self.top, Notice):
            return
        was_open = self.top is self._pages.get(page)
        while not (self.at_root or (page is Action.RULES and self.top.instructions())):
            self.top.close()
        if not was_open and self.top is not self._pages.get(page):
            self.show(self._page(page))

    def sit(self, table_id: str) -> None:
        with self._session.telling_refusals():
            self._session.sit(table_id)
            self.begin_with(self._pot_table)

    def begin_with(self, root: Callable[[], Screen] | None) -> None:
        """Put away every screen, for the one that `root` makes; with none, for the lobby."""
        for screen in self.screens:
            screen.close()
        self._root, self._screens = root, []
        self.reload()

    def reload(self) -> None:
        """Make the first screen afresh, as things stand, under whatever is open."""
        if self._root == self._pot_table and not self._session.seated:
            self._root = None
        first = self._root() if self._root else self._page(Action.GAMES)
        self.table = first if isinstance(first, TableScreen) else None
        self._screens = [first, *self.screens[1:]]

    def catch_up(self) -> bool:
        """Follow what the session has done by itself, and say whether that changed the picture."""
        before = self.screens
        unseated = self._root == self._pot_table and not self._session.seated
        if self.table and (unseated or not self.table.is_open):
            self.reload()
        if self._session.notices and not (self.top.bare or isinstance(self.top, Notice)):
            self.show(Notice(self._session.take_notices()))
        return self.screens != before

    def _enter(self) -> None:
        self._session.open()
        self.damage = None
        if self._session.start.evening:
            self.evenings.play(self.evenings.programme.opening())
        elif self._session.start.cup is not None:
            self.begin_with(None)
            self.evenings.cup.enter(self._session.start.cup)
        else:
            self.begin_with(self._pot_table)

    def _pot_table(self) -> Screen:
        return TableScreen(self._session, self._modes, self._speaker, self.show)

    def _open_lab(self) -> None:
        from tuxedo.window.lab.page import LabPage

        with self._session.telling_refusals():
            self.show(LabPage(self._session, self._modes))

    def _give_up_save(self) -> None:
        if self._session.store:
            self._session.tell(self._session.store.give_up())
        self._enter()

    def say(self, headline: str, sentence: str) -> None:
        if self.table:
            self.table.stage.say(headline, sentence)

    def _page(self, action: Action) -> Screen:
        # Imported when first opened, which keeps them out of the launch.
        from tuxedo.window.screens import farewell, instructions, ledger, lobby, settings

        session = self._session
        pages: dict[Action, Callable[[], Screen]] = {
            Action.RULES: lambda: instructions.Instructions(self.top.instructions()),
            Action.LEDGER: lambda: ledger.LedgerPage(session),
            Action.GAMES: lambda: lobby.Lobby(session, self.sit, self.evenings.doors, self._open_lab),
            Action.SETTINGS: lambda: settings.SettingsPage(
                session, self._speaker, self._display, self._root == self._pot_table
            ),
            Action.CASHIER: lambda: Cashier(session, self._speaker, self.say),
            Action.BACK: lambda: farewell.Farewell(session, self.leave),
        }
        self._pages[action] = pages[action]()
        return self._pages[action]
