"""The room's web server: the page's files, and one WebSocket for each visitor."""

import asyncio
import errno
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress

from aiohttp import WSMessage, WSMsgType, web

from tuxedo.kit import Refusal
from tuxedo.rooms.room import Room
from tuxedo.web import addresses, assets, limits, messages
from tuxedo.web.addresses import Listen
from tuxedo.web.live import LiveRoom, Reply, refusal_of
from tuxedo.web.messages import Hello, Line
from tuxedo.web.visitor import Outbox, TurnedAway, Visitor

_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThis room has too many connections.\n"
_SECONDS_TO_FINISH = 1.0
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@asynccontextmanager
async def serving(room: Room, listen: Listen, url: str = "") -> AsyncIterator[LiveRoom]:
    """Open the room to the network until the block ends. `url` is `--url`, if that was given."""
    site = _Site(room)
    app = web.Application(middlewares=[site.guard], client_max_size=limits.MESSAGE_BYTES)
    app.add_routes([web.get("/socket", site.socket), web.get("/{name:.*}", site.file)])
    # No access log: a room keeps no record of who asked for what.
    runner = web.AppRunner(
        app,
        access_log=None,
        shutdown_timeout=_SECONDS_TO_FINISH,
        keepalive_timeout=limits.SECONDS_TO_SAY_HELLO,
    )
    await runner.setup()
    try:
        with closing(await _listen(runner, listen)) as server:
            room.port = server.sockets[0].getsockname()[1]
            site.opens_at([*filter(None, [url]), *addresses.own_urls(listen.address, room.port)])
            room.save()
            await server.start_serving()
            work = asyncio.create_task(site.live.run())
            work.add_done_callback(lambda _: site.live.over.set())
            try:
                yield site.live
            finally:
                await site.finish()
                work.cancel()
                with suppress(asyncio.CancelledError):
                    await work
    finally:
        await runner.cleanup()


class _Site:
    def __init__(self, room: Room) -> None:
        self.live = LiveRoom(room, "")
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

    async def finish(self) -> None:
        await asyncio.sleep(0.05)  # The reply to `close` goes out first.
        if self.live.room.closed:
            self.live.publisher.send_everybody_away("closed", "The host has closed the room.")
        else:
            self.live.publisher.send_everybody_away("paused", "The host has left the room for now.")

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
        response = web.Response(body=asset.body, headers=headers)
        response.force_close()  # Two hundred phones would each keep six connections open.
        return response

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=_SECONDS_TO_FINISH,
            heartbeat=limits.HEARTBEAT_SECONDS,
            max_msg_size=limits.MESSAGE_BYTES * 8,  # Past this, a message is not even read to be refused.
            compress=False,
        )
        await socket.prepare(request)
        outbox = Outbox()
        reading = asyncio.create_task(self._read(socket, outbox))
        writing = asyncio.create_task(_write(socket, outbox))
        try:
            await asyncio.wait([reading, writing], return_when=asyncio.FIRST_COMPLETED)
            outbox.finish()
            await asyncio.wait([writing], timeout=_SECONDS_TO_FINISH)
        finally:
            reading.cancel()
            writing.cancel()
        await socket.close(drain=False)
        return socket

    async def _read(self, socket: web.WebSocketResponse, outbox: Outbox) -> None:
        try:
            first = await asyncio.wait_for(socket.receive(), limits.SECONDS_TO_SAY_HELLO)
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


class _TooMany(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        transport.write(_BUSY)
        transport.close()


async def _listen(runner: web.AppRunner, listen: Listen) -> asyncio.Server:
    handlers, loop = runner.server, asyncio.get_running_loop()
    assert handlers is not None

    def connection() -> asyncio.BaseProtocol:
        return handlers() if len(handlers.connections) < limits.CONNECTIONS else _TooMany()

    for port in listen.ports:
        try:
            return await loop.create_server(
                connection, listen.address, port, backlog=512, start_serving=False
            )
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Refusal(_cannot_listen(listen.address, port, error)) from error
    address, port = listen.address, listen.ports[-1]
    raise Refusal(
        f"Port {port} is in use, perhaps by another room. Close that, or choose another port with "
        f"--listen {address}:{port % 65535 + 1}."
    )


def _cannot_listen(address: str, port: int, error: OSError) -> str:
    if isinstance(error, PermissionError):
        return f"Tuxedo may not use port {port}. Choose one above 1024, such as {addresses.USUAL_PORT}."
    return f"{address} is not one of this computer's addresses. Without --listen, Tuxedo chooses one."
