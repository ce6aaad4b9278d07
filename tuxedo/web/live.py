"""A room that is open: it lets visitors in, and takes their commands."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from tuxedo.kit import Refusal
from tuxedo.rooms import croupier
from tuxedo.rooms.classroom import Classroom
from tuxedo.rooms.door import CODE_LENGTH, Role, as_code
from tuxedo.rooms.room import NoEntry, Room
from tuxedo.rooms.shared_table import SharedTable
from tuxedo.text.door_commands import Links
from tuxedo.web import limits, page_state
from tuxedo.web.class_publisher import ClassPublisher
from tuxedo.web.clock import BettingClock
from tuxedo.web.desk import Desk
from tuxedo.web.messages import Hello, Line
from tuxedo.web.publisher import Publisher
from tuxedo.web.table_publisher import TablePublisher
from tuxedo.web.visitor import Outbox, TurnedAway, Visitor

GRACE_SECONDS = 4.0
"""After somebody comes or goes, the room waits so long before it deals by itself: it may be a reload."""

Reply = dict[str, Any]


class LiveRoom:
    def __init__(self, room: Room, url: str) -> None:
        self.room, self.url = room, url
        self.publisher: Publisher = (
            ClassPublisher(room)
            if isinstance(room.play, Classroom)
            else TablePublisher(room, BettingClock(room.play, self._do_unasked))
        )
        self.over = asyncio.Event()
        self._desk = Desk(room, self._publish)
        self._wrong_codes = limits.wrong_codes()
        self._in_grace: dict[str, asyncio.TimerHandle] = {}
        """Those who have just come or gone."""

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._desk.work())
            tasks.create_task(self.publisher.catch_up())

    def link(self, secret: str) -> str:
        return f"{self.url}#{secret}"

    async def enter(self, hello: Hello, outbox: Outbox) -> Visitor:
        """Let somebody in and welcome them, or raise `TurnedAway`."""
        try:
            visitor, links = await self._desk.ask(partial(self._admit, hello, outbox))
            # This goes on before the desk's next batch, so it sees only what has been saved and shown.
            self._count_those_present(visitor.name)
            outbox.welcome(self._welcome(visitor, links))
        except TurnedAway:
            raise
        except Refusal as refusal:
            raise TurnedAway("wait", str(refusal)) from refusal
        self.publisher.add(visitor)
        self.refresh()
        self._settle_after_grace(visitor.name)
        return visitor

    def refresh(self) -> None:
        """Have everybody told how things stand."""
        self._do_unasked(self._count_those_present)

    def depart(self, visitor: Visitor) -> None:
        self.publisher.drop(visitor)
        if visitor.commands.leaving:
            if grace := self._in_grace.pop(visitor.name, None):
                grace.cancel()
            self._do_unasked(self._settle)
        else:
            self.refresh()
            self._settle_after_grace(visitor.name)

    def obey(self, visitor: Visitor, line: Line) -> asyncio.Future[Reply]:
        """Run a command in its turn. The future holds the reply, which may be a refusal."""
        reply: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()

        def answer(outcome: asyncio.Future[Reply]) -> None:
            if refusal := outcome.exception():
                visitor.commands.last_reply, visitor.commands.leaving = [str(refusal)], False
            if not reply.cancelled():
                reply.set_result(refusal_of(line.n, str(refusal)) if refusal else outcome.result())
            if self.room.closed:
                reply.get_loop().call_soon(self.over.set)  # After the last replies have been passed on.

        self._desk.ask(partial(self._run, visitor, line)).add_done_callback(answer)
        return reply

    def _admit(self, hello: Hello, outbox: Outbox) -> tuple[Visitor, Links]:
        room = self.room
        if room.closed:
            raise TurnedAway("room", "The host has closed this room.")
        role, name = room.door.holder(hello.secret) or ("guest", self._new_guest(hello))
        links = self._links_for(role, name)
        commands = self.publisher.commands_for(role, name, links, hello.spoken)
        self._count_those_present(name)
        if isinstance(room.play, SharedTable):
            room.play.reseat()
        return Visitor(role, name, room.door, hello, commands, outbox), links

    def _welcome(self, visitor: Visitor, links: Links) -> Reply:
        room, name, commands = self.room, visitor.name, visitor.commands
        if not visitor.belongs(room.door):
            raise TurnedAway("room", "The host has put you out of the room.")
        welcome: Reply = {"type": "welcome", "role": visitor.role, "name": name, "links": links}
        welcome |= {"stamp": room.play.stamp_for(name), "last": room.door.last_received(name, visitor.device)}
        if visitor.wants_text:
            welcome |= {"text": commands.as_told(commands.opening()), "state": commands.state()}
        elif "link" in links:
            welcome["qr"] = page_state.qr_code(links["link"])
            if visitor.role == "host":
                welcome["own_qr"] = page_state.qr_code(self.link(self.room.door.host))
        return welcome

    def _new_guest(self, hello: Hello) -> str:
        is_code = len(as_code(hello.secret)) == CODE_LENGTH
        if is_code and self._wrong_codes.is_used_up():
            raise TurnedAway("wait", "Too many wrong codes have been tried. Wait a minute, or scan the code.")
        if not self.room.door.invites(hello.secret):
            if is_code:
                self._wrong_codes.take()
                raise TurnedAway("secret", "That is not this room's code. It is on the shared screen.")
            raise TurnedAway("secret", "That link does not open this room. Ask the host for the current one.")
        try:
            return self.room.admit(hello.name, hello.device)
        except Refusal as refusal:
            raise TurnedAway("room" if isinstance(refusal, NoEntry) else "name", str(refusal)) from refusal

    def _links_for(self, role: Role, name: str) -> dict[str, str]:
        door = self.room.door
        if role == "guest":
            return {"seat_link": self.link(door.seats[name])}
        invitation = {"link": self.link(door.link), "code": door.code}
        return invitation | ({"screen_link": self.link(door.screen)} if role == "host" else {})

    def _run(self, visitor: Visitor, line: Line) -> Reply:
        room, commands = self.room, visitor.commands
        if visitor.role == "screen":
            raise Refusal("The shared screen only watches.")
        if room.closed or not visitor.belongs(room.door):
            raise Refusal("You are no longer in this room.")
        self._count_those_present()
        before, since = room.checkpoint(), len(room.play.steps)
        reply: Reply
        if line.n <= room.door.last_received(visitor.name, visitor.device):
            reply = refusal_of(line.n, "That command was received before, and is not made again.")
            reply["repeated"] = True
        else:
            try:
                with room.transaction():
                    commands.last_reply = commands.run_for_round(line.line, line.stamp)
                reply = {"type": "reply", "n": line.n, "ok": True, "extra": commands.extra}
                reply |= {"text": commands.as_told(commands.last_reply), "leaving": commands.leaving}
            except Refusal as refusal:
                commands.last_reply = [str(refusal)]
                reply = refusal_of(line.n, "".join(commands.as_told(commands.last_reply)))
        if room.has_changed_since(before):
            room.door = room.door.with_receipt(visitor.name, visitor.device, line.n)
            self.publisher.note_own(visitor, range(since, len(room.play.steps)))
        return reply | {"state": commands.state()} if visitor.wants_text else reply

    async def _publish(self) -> None:
        self._count_those_present()
        await self.publisher.publish()

    def _count_those_present(self, *also: str) -> None:
        present = self.publisher.present() | {name for name in also if name in self.room.door.seats}
        if present != self.room.play.present:
            self.room.play.present = present

    def _settle(self) -> None:
        self._count_those_present(*self._in_grace)
        if isinstance(self.room.play, SharedTable) and not self.room.closed:
            croupier.settle(self.room.play)

    def _settle_after_grace(self, name: str) -> None:
        """Each guest has a grace of their own, so that one who keeps coming and going prolongs no other's."""

        def end() -> None:
            self._in_grace.pop(name, None)
            self._do_unasked(self._settle)

        if earlier := self._in_grace.get(name):
            earlier.cancel()
        self._in_grace[name] = asyncio.get_running_loop().call_later(GRACE_SECONDS, end)

    def _do_unasked(self, change: Callable[[], None]) -> None:
        """Nobody waits for it, so a refusal is dropped: the table stays as it was."""
        self._desk.ask(change).add_done_callback(asyncio.Future.exception)


def refusal_of(number: int | None, error: str) -> Reply:
    return {"type": "reply", "n": number, "ok": False, "error": error}
