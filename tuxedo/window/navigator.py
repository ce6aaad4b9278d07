"""The stack of screens, and the ways from one to another. It hands each screen the services that it uses."""

from collections.abc import Callable
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from tuxedo.session.session import Session
from tuxedo.storage.store import BeyondRepair
from tuxedo.window.display import Display
from tuxedo.window.input.actions import Action
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens.cashier import Cashier
from tuxedo.window.screens.dialogs import DamagedSave, Notice
from tuxedo.window.screens.forms import Menu
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.table.screen import TableScreen

if TYPE_CHECKING:
    from tuxedo.web.hosting import Hosting
    from tuxedo.window.evening_flow import EveningFlow
    from tuxedo.window.room.flow import RoomFlow
    from tuxedo.window.screens.lobby import Door, Family

PAGES = (Action.RULES, Action.LEDGER, Action.GAMES, Action.SETTINGS, Action.CASHIER)


class Navigator:
    def __init__(
        self,
        session: Session,
        modes: Modes,
        speaker: Speaker,
        display: Display,
        host: "Callable[[], Hosting] | None" = None,
    ) -> None:
        """With `host`, the window is only the shared screen of the room that it starts."""
        self._session, self._modes, self._speaker, self._display = session, modes, speaker, display
        self._screens: list[Screen] = []
        self._root: Callable[[], Screen] | None = None
        self.table: TableScreen | None = None
        self.running = True
        self.damage: BeyondRepair | None = None
        """While this is set there is no pot to play with."""
        self._rooms: RoomFlow | None = None
        if host:
            self._room_flow().open(host, has_lobby=False)
            return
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

    @property
    def room(self) -> "RoomFlow | None":
        """While the window is a room's shared screen."""
        return self._rooms if self._rooms and self._rooms.is_on else None

    def open_room(self) -> None:
        """The lobby's way into a room. It asks what to play."""
        self._room_flow().choose()

    def _room_flow(self) -> "RoomFlow":
        from tuxedo.window.room.flow import RoomFlow

        self._rooms = self._rooms or RoomFlow(self._session, self._modes, self._speaker, self)
        return self._rooms

    def show(self, screen: Screen) -> None:
        if self.table:
            self.table.controller.step_aside()
        for covered in self.screens:  # They will not hear of the pointer moving away.
            covered.hotspots.hover = None
        self._screens = [*self.screens, screen]

    def back(self) -> None:
        """Esc closes what is open, then goes to the lobby, and only from there offers to quit."""
        if self.damage:
            self.leave()
        elif not self.at_root:
            self.top.close()
        elif self.room:
            self.room.ask_to_leave()
        elif self._root:
            self.begin_with(None)
        else:
            self.show(self._page(Action.BACK))

    def leave(self) -> None:
        self.running = False
        if self.room:
            self.room.stop()
        for screen in self.screens[1:]:
            screen.close()

    def toggle(self, page: Action) -> None:
        """Open a page over what is open, so that closing it comes back here.

        If it is on top already it closes, and if it lies further down it is uncovered.
        """
        if isinstance(self.top, Notice):
            return
        if isinstance(self.top, Menu) or (self.top.bare and not self.at_root):
            self.top.close()  # A menu has done its job, and the start-up show is not come back to.
        opened = next((screen for screen in self.screens if screen.opened_by is page), None)
        if opened is None:
            self.show(self._page(page))
        elif opened is not self.top:
            while self.top is not opened:
                self.top.close()
        elif not self.at_root:
            opened.close()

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
        table = TableScreen(self._session, self._modes, self._speaker, self.show)
        table.back = "Lobby"
        return table

    def _open_lab(self) -> None:
        from tuxedo.window.lab.page import LabPage

        with self._session.telling_refusals():
            self.show(LabPage(self._session, self._modes))

    def _give_up_save(self) -> None:
        if self._session.store:
            self._session.tell(self._session.store.give_up())
        self._enter()

    def say(self, headline: str, sentence: str) -> None:
        """Have the croupier say it; or, away from the table, show it in place of the title."""
        if self.table and next(it for it in reversed(self.screens) if not it.is_dialog) is self.table:
            self.table.stage.say(headline, sentence)
        else:
            self._modes.flash(sentence)

    def _page(self, action: Action) -> Screen:
        # Each is imported when first opened, which keeps it out of the launch.
        session = self._session
        match action:
            case Action.GAMES:
                from tuxedo.window.screens.lobby import Lobby

                start = self.evenings.first_door
                return Lobby(session, self.sit, self.show, self._list_tables, start, self._doors)
            case Action.RULES:
                from tuxedo.window.screens.instructions import Instructions

                return Instructions(self._instructions())
            case Action.LEDGER:
                from tuxedo.window.screens.ledger import LedgerPage

                return LedgerPage(session)
            case Action.SETTINGS:
                from tuxedo.window.screens.settings import SettingsPage

                return SettingsPage(session, self._speaker, self._display, self._root == self._pot_table)
            case Action.CASHIER:
                return Cashier(session, self._speaker, self.say)
            case _:
                from tuxedo.window.screens.farewell import Farewell

                return Farewell(session, self.leave)

    def _instructions(self) -> str:
        """Those of the nearest screen that has any. A table that lies beneath the lobby is out of sight."""
        in_sight = takewhile(lambda screen: screen.opened_by is not Action.GAMES, reversed(self.screens))
        return next(filter(None, (screen.instructions() for screen in in_sight)), "")

    def _doors(self) -> list["Door"]:
        from tuxedo.window.screens.lobby import Door

        lab = Door("The lab", "L", "Test a betting system", "", self._open_lab, small=True)
        room = Door(
            "Play with friends",
            "H",
            "Host a room on this screen",
            "They bet from their phones.",
            self.open_room,
        )
        return [*self.evenings.doors(), room, lab]

    def _list_tables(self, family: "Family") -> None:
        from tuxedo.window.screens.table_list import TableList

        self.show(TableList(self._session, family, self.sit))
