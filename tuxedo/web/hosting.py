"""A room that is served from a thread of its own, so that the window can be its shared screen.

    with Hosting(room, listen) as hosting:
        print(hosting.invitation.link)
        hosting.watch(frames.put)

`start`, `stop` and `wait` wait for the room's thread. No other method does, so a window may call them freely.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, NamedTuple, Self, TypeVar

from tuxedo.kit import AUDIENCE, Refusal
from tuxedo.kit.table import Piles
from tuxedo.rooms.room import Room
from tuxedo.rooms.shared_table import SharedTable
from tuxedo.web.addresses import Listen
from tuxedo.web.live import LiveRoom, Reply
from tuxedo.web.messages import Hello, Line
from tuxedo.web.publisher import ClassFrame, Frame
from tuxedo.web.server import serving
from tuxedo.web.table_publisher import TablePublisher
from tuxedo.web.visitor import Outbox, Visitor

_Result = TypeVar("_Result")

CANNOT_CONNECT = (
    "If a phone cannot connect, put it on the same Wi-Fi as this computer, and allow Tuxedo or Python "
    "through this computer's firewall. A guest Wi-Fi often keeps devices apart: try a phone's hotspot."
)
USE_A_PHONE = "This screen would show a seat's secrets to everybody. To play, scan the code with a phone."


class Invitation(NamedTuple):
    url: str
    """Where somebody who cannot scan goes, to type the `code`."""
    code: str
    link: str
    host_link: str
    """It gives the host's controls, so it must never be on the shared screen."""
    screen_link: str

    @staticmethod
    def to(live: LiveRoom) -> "Invitation":
        door = live.room.door
        return Invitation(live.url, door.code, *map(live.link, (door.link, door.host, door.screen)))


class Hosting:
    def __init__(self, room: Room, listen: Listen, url: str = "") -> None:
        self.is_saved = room.is_saved
        self.seat_name = self.seat_link = ""
        """Those of the seat that the host last took."""
        self.show: Callable[[Frame | ClassFrame], None] = lambda frame: None
        self._opened: Future[tuple[asyncio.AbstractEventLoop, LiveRoom]] = Future()
        self._thread = threading.Thread(
            target=self._serve, args=(room, listen, url), name="room", daemon=True
        )
        self._host: Future[Visitor] | None = None
        self._seat: Visitor | None = None
        self._sent = 0

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> Self:
        """Raises `Refusal` if the room cannot listen."""
        self._thread.start()
        self._loop, self._live = self._opened.result()
        self.invitation, self.room_notices = Invitation.to(self._live), self._live.room.notices
        return self

    def stop(self) -> None:
        """Stop serving. Unless the host has said `close`, the same command opens the room again."""

        def finish() -> None:
            self._live.publisher.screen = None
            if isinstance(self._live.publisher, TablePublisher):
                self._live.publisher.shown()
            self._live.over.set()

        self._later(finish)
        self._thread.join()

    @property
    def has_stopped(self) -> bool:
        return not self._thread.is_alive()

    @property
    def viewer(self) -> str:
        """Whose view the next frame is. The room asks, and a seat that has secrets stands up first."""
        room, seat = self._live.room, self._seat
        if seat and not (seat.belongs(room.door) and _is_in_plain_view(room.table, seat.name)):
            self._depart()
        return self._seat.name if self._seat else AUDIENCE

    def wait(self) -> None:
        """Until the host closes the room."""
        while self._thread.is_alive():
            self._thread.join(0.2)  # On Windows, Ctrl-C does not interrupt a wait that has no limit.

    def watch(self, show: Callable[[Frame | ClassFrame], None]) -> None:
        """Become the shared screen. `show` is called on the room's thread, at once and after each change."""
        self.show = show

        async def attach() -> Visitor:
            self._live.publisher.screen = self
            return await self._enter(self._live.room.door.host)

        self._host = self._run(attach())

    def showing(self, piles: Piles, drawn: Sequence[int] = (), sides: Sequence[int] = ()) -> None:
        """Say what the screen shows so far of a frame that is `held`."""
        self._later(lambda: self._at_a_table.mirror(piles, drawn, sides))

    def shown(self) -> None:
        """Let the guests have the frame that is `held`."""
        self._later(self._at_a_table.shown)

    def command(self, line: str, stamp: int, from_seat: bool = False) -> Future[Reply]:
        """Send one of the host's commands, or a move from their seat. `stamp` is from the frame on show."""

        async def obey() -> Reply:
            assert self._host, "watch comes before a command"
            visitor = self._seat if from_seat else await asyncio.wrap_future(self._host)
            if visitor is None:
                raise Refusal("This screen has no seat.")
            last = self._live.room.door.last_received(visitor.name, visitor.device)
            self._sent = max(self._sent, last) + 1
            return await self._live.obey(visitor, Line(type="line", n=self._sent, stamp=stamp, line=line))

        return self._run(obey())

    def sit(self, name: str) -> Future[Reply]:
        """Join as a guest, or take again the seat that was last taken under this name. It may be refused."""

        async def enter() -> Reply:
            live = self._live
            if live.room.table.is_private:
                raise Refusal(USE_A_PHONE)
            seat = await self._enter(live.room.door.link, name)
            self._depart()
            self._seat, self.seat_name = seat, seat.name
            self.seat_link = live.link(live.room.door.seats[seat.name])
            live.refresh()
            return {"name": seat.name}

        return self._run(enter())

    def stand(self) -> None:
        """Go back to only watching. The seat's money waits, as any absent guest's does."""
        self._later(self._depart)

    def _depart(self) -> None:
        if self._seat:
            self._live.depart(self._seat)
            self._seat = None

    @property
    def _at_a_table(self) -> TablePublisher:
        assert isinstance(self._live.publisher, TablePublisher)
        return self._live.publisher

    async def _enter(self, secret: str, name: str = "") -> Visitor:
        # The same device after every restart, and one that no guest could name.
        device = f"window-{self._live.room.door.host}"
        return await self._live.enter(
            Hello(type="hello", secret=secret, device=device, name=name, text=True), Outbox()
        )

    def _serve(self, room: Room, listen: Listen, url: str) -> None:
        async def serve() -> None:
            async with serving(room, listen, url) as live:
                self._opened.set_result((asyncio.get_running_loop(), live))
                await live.over.wait()

        try:
            asyncio.run(serve())
        except BaseException as error:
            if self._opened.done():
                raise
            self._opened.set_exception(error)
        finally:
            room.release()

    def _run(self, work: Coroutine[Any, Any, _Result]) -> Future[_Result]:
        try:
            return asyncio.run_coroutine_threadsafe(work, self._loop)
        except RuntimeError:  # The room has just closed.
            work.close()
            refused: Future[_Result] = Future()
            refused.set_exception(Refusal("The room has closed."))
            return refused

    def _later(self, action: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The room has closed.
            self._loop.call_soon_threadsafe(action)


def _is_in_plain_view(table: SharedTable, name: str) -> bool:
    """The cards are compared as well, for a game that does not say that it is `private`."""
    view_for = table.host.table.view_for
    return not table.is_private and view_for(name).seen == view_for(AUDIENCE).seen
