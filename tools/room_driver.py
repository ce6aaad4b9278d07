"""A window that is a room's shared screen, with guests who need no socket. It listens on loopback alone."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tools.driver import Driver
from tuxedo.engine.catalog import Catalog
from tuxedo.rooms import lesson
from tuxedo.rooms.plan import Plan
from tuxedo.rooms.room import Room
from tuxedo.session.session import Session
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.web.addresses import Listen
from tuxedo.web.hosting import Hosting
from tuxedo.web.live import Reply
from tuxedo.web.messages import Hello, Line
from tuxedo.web.visitor import Outbox, Visitor
from tuxedo.window.room.class_screen import ClassScreen
from tuxedo.window.room.hosted import HostedRoom
from tuxedo.window.room.table import RoomTable

_PATIENCE = 20.0


class RoomDriver(Driver):
    def __init__(
        self,
        plan: Plan,
        size: tuple[int, int] = (1280, 720),
        url: str = "",
        save: Path | None = None,
        **settings: object,
    ) -> None:
        catalog = Catalog()
        self.room = Room.open(catalog, plan, Paths(save or Path("unsaved")), practice=not save)
        self.hosting = Hosting(self.room, Listen("127.0.0.1", [0]), url)
        self.guests: dict[str, Visitor] = {}
        self.replies: list[Any] = []
        """A future for each line that has been sent."""
        session = Session(catalog, Preferences(None, {"sound": False} | settings))
        super().__init__(session, size, host=self.hosting.start)
        self.until(lambda: bool((room := self.navigator.room) and room.hosted and room.hosted.screen))
        self.catch_up()

    @property
    def screen(self) -> RoomTable:
        assert isinstance(self.navigator.table, RoomTable)
        return self.navigator.table

    @property
    def hosted(self) -> HostedRoom:
        assert self.navigator.room and self.navigator.room.hosted
        return self.navigator.room.hosted

    @property
    def is_dealing(self) -> bool:
        return self.screen.stage.playing

    def close(self) -> None:
        super().close()
        self.hosting.stop()

    def join(self, *names: str) -> None:
        live, entering = self.hosting._live, {}
        for number, name in enumerate(names, len(self.guests)):
            hello = Hello(type="hello", secret=live.room.door.link, device=f"phone-{number:016}", name=name)
            entering[name] = self.hosting._run(live.enter(hello, Outbox()))
        self.until(lambda: all(it.done() for it in entering.values()))
        self.guests |= {name: it.result() for name, it in entering.items()}
        self.catch_up()

    def send(self, name: str, *lines: str) -> None:
        """As that guest's phone would, and with no waiting."""

        async def obey(line: str, number: int) -> Reply:
            visitor = self.guests[name]
            return await self.hosting._live.obey(
                visitor, Line(type="line", n=number, stamp=visitor.stamp, line=line)
            )

        for line in lines:
            self.replies.append(self.hosting._run(obey(line, len(self.replies) + 1)))

    def say(self, name: str, *lines: str) -> None:
        """Send each line, and wait until the screen has it. A deal is left at its beginning."""
        for line in lines:
            self.send(name, line)
            self.catch_up()

    def command(self, *lines: str) -> None:
        """The host's commands, each after all that was sent before it."""
        for line in lines:
            self.catch_up()
            self.replies.append(self.hosting.command(line, self.screen.controller.frame.overview.stamp))
            self.catch_up()

    def catch_up(self) -> None:
        """With no time passing, until the screen is up to date or has a deal to show."""

        def is_quiet() -> bool:
            answered = all(reply.done() for reply in self.replies[-100:])
            return self.is_dealing or (answered and self.hosted.link.is_idle)

        self.until(is_quiet)
        if not self.is_dealing:  # What the room does unasked is done by the time this is.
            self.until_either(self.hosting._run(self._nothing()).done)
            self.until(is_quiet)

    def watch(self) -> None:
        """Until every deal has been shown."""
        self.catch_up()
        while self.is_dealing:
            self.app.tick(1)
            self.catch_up()

    def until_either(self, happened: Callable[[], bool]) -> None:
        self.until(lambda: happened() or self.is_dealing)

    def until(self, happened: Callable[[], bool]) -> None:
        give_up = time.monotonic() + _PATIENCE
        self.app.tick(0)
        while not happened():
            if time.monotonic() > give_up:
                raise TimeoutError("the room never answered")
            time.sleep(0.001)
            self.app.tick(0)

    async def _nothing(self) -> None:
        await self.hosting._live._desk.ask(lambda: None)


class ClassDriver(RoomDriver):
    """The same, for a plan that has an evening."""

    @property
    def board(self) -> ClassScreen:
        assert isinstance(self.hosted.screen, ClassScreen)
        return self.hosted.screen

    @property
    def is_dealing(self) -> bool:
        return False

    def command(self, *lines: str) -> None:
        for line in lines:
            self.replies.append(self.hosting.command(line, 0))
            self.catch_up()

    def catch_up(self) -> None:
        """A class's screen is told of changes only every so often."""
        super().catch_up()
        frame = lesson.overview(self.room.classroom), self.room.door.locked
        self.until(lambda: (self.hosted.link.frame or ())[:2] == frame)

    def play_round(self, bets: dict[str, str]) -> None:
        """Each of these guests who is still playing makes that bet, and deals."""
        for name, bet in bets.items():
            if not self.room.classroom.works[name].mark.finished:
                self.send(name, f"bet {bet}", "ready")
        self.catch_up()
