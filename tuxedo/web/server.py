"""The room's web server: the page's files, and one WebSocket for each visitor."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress

from aiohttp import WSMessage, WSMsgType, web
from aiohttp.http import HttpProcessingError

from tuxedo.kit import Refusal
from tuxedo.rooms.room import Room
from tuxedo.web import addresses, assets, limits, messages
from tuxedo.web.addresses import Listen
from tuxedo.web.listener import Listener
from tuxedo.web.live import LiveRoom, Reply, refusal_of
from tuxedo.web.messages import Hello, Line
from tuxedo.web.visitor import Outbox, TurnedAway, Visitor

_SECONDS_TO_FINISH = 1.0
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@asynccontextmanager
async def serving(room: Room, listen: Listen, url: str = "") -> AsyncIterator[LiveRoom]:
    """Open the room to the network until the block ends. `url` is `--url`, if that was given."""
    site = _Site(room)
    app = web.Application(middlewares=[site.guard], client_max_size=limits.MESSAGE_BYTES)
    app.add_routes([web.get("/socket", site.socket), web.get("/{name:.*}", site.file)])
    log = logging.getLogger(__name__)
    log.addFilter(_is_our_fault)
    # No access log: a room keeps no record of who asked for what.
    # It waits longer than a socket takes to finish, since aiohttp prints a traceback if the two end together.
    runner = web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=3 * _SECONDS_TO_FINISH)
    await runner.setup()
    try:
        assert runner.server
        with closing(await site.listener.bind(runner.server, listen)) as server:
            room.listen_on(server.sockets[0].getsockname()[1], has_own_url=bool(url))
            site.opens_at([*filter(None, [url]), *addresses.own_urls(listen.address, room.port)])
            room.save()
            await server.start_serving()
            work = asyncio.create_task(site.live.run())
            work.add_done_callback(lambda _: site.live.over.set())
            try:
                yield site.live
            finally:
                site.finish()
                work.cancel()
                with suppress(asyncio.CancelledError):
                    await work
    finally:
        await runner.cleanup()


class _Site:
    def __init__(self, room: Room) -> None:
        self.live = LiveRoom(room, "")
        self.listener = Listener()
        self._outboxes: set[Outbox] = set()
        self._hosts: set[str] = set()
        self._origins: set[str] = set()
        self._policy = ""

    def opens_at(self, urls: Sequence[str]) -> None:
        self.live.url = urls[0]
        self._hosts, self._origins = set(map(addresses.host_of, urls)), set(map(addresses.origin_of, urls))
        # Some browsers do not count a WebSocket as 'self'.
        sockets = " ".join(sorted("ws" + it.removeprefix("http") for it in self._origins if "[" not in it))
        self._policy = (
            f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
            f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )

    def finish(self) -> None:
        for outbox in self._outboxes:
            if self.live.room.closed:
                outbox.close("closed", "The host has closed the room.")
            else:
                outbox.close("paused", "The host has left the room for now.")

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's page must not reach a room through a guest's browser, whatever name it uses."""
        origin = request.headers.get("Origin")
        if request.headers.get("Host", "").lower() not in self._hosts:
            raise web.HTTPForbidden(
                text="This room does not go by that address. Its host can add it with --url."
            )
        if origin is not None and origin.lower() not in self._origins:
            raise web.HTTPForbidden(text="This room takes requests only from its own page.")
        return await handler(request)

    async def file(self, request: web.Request) -> web.Response:
        if (asset := assets.find(request.match_info["name"])) is None:
            raise web.HTTPNotFound(text="A room has no such page.")
        headers = {
            "Content-Type": asset.kind,
            "Content-Security-Policy": self._policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }
        if packed := "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        response = web.Response(body=asset.gzipped if packed else asset.body, headers=headers)
        response.force_close()  # Two hundred phones would each keep six connections open.
        return response

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=_SECONDS_TO_FINISH,
            heartbeat=limits.HEARTBEAT_SECONDS,
            max_msg_size=limits.MESSAGE_BYTES * 8,  # Past this, a message is not even read to be refused.
            compress=False,
        )
        if (transport := request.transport) is None:
            raise web.HTTPBadRequest(text="The connection has gone.")
        await socket.prepare(request)
        with self.listener.kept(transport):
            await self._talk(socket)
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_FINISH):
                    await socket.close(drain=False)
        return socket

    async def _talk(self, socket: web.WebSocketResponse) -> None:
        self._outboxes.add(outbox := Outbox())
        reading = asyncio.create_task(self._read(socket, outbox))
        writing = asyncio.create_task(_write(socket, outbox))
        try:
            await asyncio.wait([reading, writing], return_when=asyncio.FIRST_COMPLETED)
            outbox.finish()
            await asyncio.wait([writing], timeout=_SECONDS_TO_FINISH)
        finally:
            self._outboxes.remove(outbox)
            reading.cancel()
            writing.cancel()

    async def _read(self, socket: web.WebSocketResponse, outbox: Outbox) -> None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_SAY_HELLO):
                first = await socket.receive()
            if not isinstance(hello := _understood(first), Hello):
                raise Refusal("The first message must be a hello.")
            visitor = await self.live.enter(hello, outbox)
        except TimeoutError:
            outbox.close("message", "No hello came in time.")
            return
        except Refusal as refusal:
            outbox.close(refusal.why if isinstance(refusal, TurnedAway) else "message", str(refusal))
            return
        allowance = limits.messages()
        try:
            async for data in socket:
                if outbox.closing:
                    return
                self._take(visitor, data, allowance.take())
                await asyncio.sleep(0)  # Messages that are already buffered would not give others a turn.
        finally:
            self.live.depart(visitor)

    def _take(self, visitor: Visitor, data: WSMessage, within_rate: bool) -> None:
        outbox = visitor.outbox
        try:
            message = _understood(data)
        except Refusal as refusal:
            outbox.send(refusal_of(None, str(refusal)))
            return
        number = message.n if isinstance(message, Line) else None
        if not within_rate or (number and visitor.unanswered >= limits.COMMANDS_WAITING):
            outbox.send(
                refusal_of(number, "That came too fast. Wait a moment, and try again.") | {"busy": True}
            )
        elif isinstance(message, Line):

            def answer(reply: asyncio.Future[Reply]) -> None:
                visitor.unanswered -= 1
                outbox.send(reply.result())

            visitor.unanswered += 1
            self.live.obey(visitor, message).add_done_callback(answer)
        elif isinstance(message, Hello):
            outbox.send(refusal_of(None, "This connection has already said hello."))
        else:
            outbox.send({"type": "pong", "stamp": visitor.stamp})


def _understood(data: WSMessage) -> Hello | Line | messages.Ping:
    if data.type is not WSMsgType.TEXT:
        raise Refusal("A room takes only text messages of JSON.")
    if len(data.data.encode()) > limits.MESSAGE_BYTES:
        raise Refusal(f"A message may have {limits.MESSAGE_BYTES:,} bytes at most.")
    return messages.read(data.data)


async def _write(socket: web.WebSocketResponse, outbox: Outbox) -> None:
    with suppress(ConnectionError):
        while True:
            waiting, is_last = await outbox.take()
            for message in waiting:
                await socket.send_str(message)
            if is_last:
                return


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A request that is not HTTP is answered, and not logged: the log would quote it, secrets and all."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
