"""A room that is served from a thread of its own, so that the window can be its shared screen.

    with Hosting(room, listen) as hosting:
        print(hosting.invitation.link)
        hosting.watch(frames.put)

Every method is for the window's thread.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, Self, TypeVar

from tuxedo.kit.table import Piles
from tuxedo.rooms.overview import AUDIENCE
from tuxedo.rooms.room import Room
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
        self.viewer = AUDIENCE
        """Whose view the frames are: the name under which the host has taken a seat, if they have."""
        self.show: Callable[[Frame | ClassFrame], None] = lambda frame: None
        self._opened: Future[tuple[asyncio.AbstractEventLoop, LiveRoom]] = Future()
        self._thread = threading.Thread(
            target=self._serve, args=(room, listen, url), name="room", daemon=True
        )
        self._host: Visitor | None = None
        self._seat: Visitor | None = None
        self._sent = 0

    def __enter__(self) -> Self:
        """Raises `Refusal` if the room cannot listen."""
        self._thread.start()
        self._loop, self._live = self._opened.result()
        self.invitation, self.room_notices = Invitation.to(self._live), self._live.room.notices
        return self

    def __exit__(self, *_: object) -> None:
        """Stop serving. Unless the host has said `close`, the same command opens the room again."""
        if self._thread.is_alive():
            self._later(self._live.over.set)
        self._thread.join()

    def wait(self) -> None:
        """Until the host closes the room."""
        while self._thread.is_alive():
            self._thread.join(0.2)  # On Windows, Ctrl-C does not interrupt a wait that has no limit.

    def watch(self, show: Callable[[Frame | ClassFrame], None]) -> None:
        """Become the shared screen. `show` is called on the room's thread, at once and after each change."""
        self.show = show

        async def attach() -> None:
            self._live.publisher.screen = self
            self._host = await self._enter(self._live.room.door.host)

        self._run(attach()).result()

    def showing(self, piles: Piles, drawn: Sequence[int] = ()) -> None:
        """Say what the screen shows so far of a frame that is `held`."""
        self._later(lambda: self._at_a_table.mirror(piles, drawn))

    def shown(self) -> None:
        """Let the guests have the frame that is `held`."""
        self._later(self._at_a_table.shown)

    def command(self, line: str, stamp: int, from_seat: bool = False) -> Future[Reply]:
        """Send one of the host's commands, or a move from their seat. `stamp` is from the frame on show."""

        async def obey() -> Reply:
            visitor = self._seat if from_seat else self._host
            assert visitor, "watch comes before a command, and sit before a move"
            last = self._live.room.door.last_received(visitor.name, visitor.device)
            self._sent = max(self._sent, last) + 1
            return await self._live.obey(visitor, Line(type="line", n=self._sent, stamp=stamp, line=line))

        return self._run(obey())

    def sit(self, name: str) -> Future[str]:
        """Join as a guest, or take again the seat that was last taken under this name. It may be refused."""

        async def enter() -> str:
            self._seat = await self._enter(self._live.room.door.link, name)
            self.viewer = self._seat.name
            self._live.refresh()
            return self.viewer

        return self._run(enter())

    def stand(self) -> None:
        """Go back to only watching. The seat's money waits, as any absent guest's does."""

        def depart() -> None:
            if self._seat:
                self.viewer = AUDIENCE
                self._live.depart(self._seat)
                self._seat = None

        self._later(depart)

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
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _later(self, action: Callable[[], None]) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(action)
