"""A room that this window is hosting: its link, the screen that shows it, and the host's dialogs."""

from collections.abc import Callable
from contextlib import suppress

from tuxedo.kit import Refusal
from tuxedo.rooms.plan import Plan
from tuxedo.rooms.room import Room
from tuxedo.rooms.room_file import last_on_file
from tuxedo.session.session import Session
from tuxedo.storage.paths import Paths
from tuxedo.web import addresses
from tuxedo.web.hosting import Hosting
from tuxedo.web.publisher import ClassFrame
from tuxedo.window.play.modes import Modes
from tuxedo.window.room import invitation
from tuxedo.window.room.class_controls import ClassControls
from tuxedo.window.room.class_screen import ClassScreen
from tuxedo.window.room.controls import Controls, Leaving
from tuxedo.window.room.link import RoomLink
from tuxedo.window.room.opening import Wish
from tuxedo.window.room.table import RoomTable
from tuxedo.window.screens.screen import Screen, ScreenStack
from tuxedo.window.sound.speaker import Speaker

_SAME_CLICK = 0.5
"""In seconds. One click on the window's close button sends two events."""


def last_room(session: Session) -> str:
    """A few words on the room that was left open, or none."""
    with suppress(Refusal):  # Opening a room tells of any damage.
        saved = session.store and last_on_file(session.store.paths)
        if saved and not (saved.closed or saved.plan.evening):
            guests = len(saved.door.seats)
            return (
                f"It has {guests} guest{'s' * (guests != 1)}, and their money. Opening another room ends it."
            )
    return ""


def start_room(session: Session, wish: Wish | None) -> Hosting:
    """A new room, or with no `wish` the last one."""
    addresses.where_to_listen(None)  # With no network, no file is touched.
    plan = wish and Plan(table=wish.table, rounds=wish.rounds, seed=session.seed)
    paths = session.store.paths if session.store else Paths.chosen(None)
    room = Room.open(session.catalog, plan, paths, practice=not session.store, afresh=bool(wish))
    return Hosting(room, addresses.where_to_listen(None, room.port)).start()


class HostedRoom:
    """It is made on the background thread, and used on the window's."""

    def __init__(
        self,
        start: Callable[[], Hosting],
        session: Session,
        modes: Modes,
        speaker: Speaker,
        stack: ScreenStack,
        leave: Callable[[bool], None],
    ) -> None:
        self._session, self._modes, self._speaker = session, modes, speaker
        self._stack, self._leave = stack, leave
        self.link = RoomLink(start())
        invitation.qr_modules(self.link.invitation.link)  # Here, where no frame waits for it.
        self._controls = Controls(self.link, session.catalog, modes, stack.show, self.ask_to_leave)
        self.screen: RoomTable | ClassScreen | None = None
        self._dialog: Screen | None = None
        self._quitting = self._has_asked_to_close = False
        self._asked_for = 0.0

    def update(self, seconds: float, top: Screen, in_sight: bool) -> bool:
        link, self._dialog = self.link, top if top.is_dialog else None
        self._asked_for += seconds
        if link.hosting.has_stopped:
            self._end()
            return True
        changed = link.deliver()
        if self.screen is None:
            if link.take():
                self._stack.begin_with(self._new_screen)
            return self.screen is not None
        if isinstance(self.screen, RoomTable):
            self.screen.controller.in_sight = in_sight
        return (self.screen is not top and self.screen.update(seconds)) or changed

    def offer_controls(self) -> None:
        if self.screen and not (self._dialog and self._dialog.is_open):
            self._controls.offer(self.screen.toggle_invitation)

    def ask_to_leave(self, quitting: bool = False) -> None:
        """To close the window twice is to keep the room and quit."""
        if isinstance(self._dialog, Leaving) and self._dialog.is_open:
            if quitting and self._quitting and self._asked_for > _SAME_CLICK:
                self._leave(True)
            self._quitting |= quitting
            return
        self._quitting, self._asked_for = quitting, 0.0
        self._dialog = Leaving(self.link.hosting.is_saved, self._keep, self._close)
        self._stack.show(self._dialog)

    def stop(self) -> None:
        """It waits for the room's thread, so it is not for the window's."""
        self.link.hosting.stop()

    def _keep(self) -> None:
        self._leave(self._quitting)

    def _close(self) -> None:
        self._has_asked_to_close = True
        self._controls.send("close")

    def _end(self) -> None:
        frame = self.link.frame
        while later := self.link.take():
            frame = later
        if not self._has_asked_to_close:
            closed = frame and frame.closed
            self._session.tell("The host has closed the room." if closed else "The room has stopped.")
        self._leave(self._quitting and self._has_asked_to_close)

    def _new_screen(self) -> Screen:
        """For the frame in hand. A screen closes itself when the table or the viewer changes."""
        if isinstance(self.link.frame, ClassFrame):
            needs = self._session.catalog, self._modes, self._stack.show, self.ask_to_leave
            self._controls = controls = ClassControls(self.link, *needs)
            self.screen = ClassScreen(self.link, controls)
            return self.screen
        assert not isinstance(self.screen, ClassScreen)
        services = self._session, self._modes, self._speaker, self._stack.show
        self.screen = RoomTable(*services, self.link, self._controls, self.screen)
        return self.screen
