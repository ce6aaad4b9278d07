"""A room that is served on loopback, and its guests, all on one event loop whose clock the test moves."""

import asyncio
import json
import secrets
import threading
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import aiohttp

from support import CATALOG
from tuxedo.rooms.plan import Plan
from tuxedo.rooms.room import Room
from tuxedo.storage.paths import Paths
from tuxedo.web import addresses
from tuxedo.web.server import serving

LOOPBACK = "127.0.0.1:0"
PLAYER_WINS = "9S 2H KD 3C "
"""At punto banco: a natural 9 against 5."""
_SECONDS_TO_CALL_IT_STUCK = 300


def run_with_time_stopped(work):
    """No timer runs out until `pass_time` says so, however slow the machine is."""

    async def watched():
        loop = asyncio.get_running_loop()
        loop.now = 1000.0
        loop.time = lambda: loop.now

        def unstick(task=asyncio.current_task()):  # noqa: B008
            loop.time = lambda: setattr(loop, "now", loop.now + 0.1) or loop.now
            task.cancel()

        watchdog = threading.Timer(_SECONDS_TO_CALL_IT_STUCK, loop.call_soon_threadsafe, [unstick])
        watchdog.start()
        try:
            return await work
        finally:
            watchdog.cancel()

    return asyncio.run(watched())


async def pass_time(seconds):
    asyncio.get_running_loop().now += seconds
    for _ in range(3):  # The timers run out, and what they wake has its turn.
        await asyncio.sleep(0)


async def until(is_so, seconds_a_turn=0):
    while not is_so():
        await pass_time(seconds_a_turn)


class Client:
    """Speaks the protocol itself. `await ann("bet K 10")` gives the reply, and `heard` has every message."""

    def __init__(self, socket, hello):
        self.socket, self.hello = socket, hello
        self.heard, self.state, self.news = [], {}, []
        self.welcome = self.bye = None
        self.n = self.stamp = 0
        self._answers = asyncio.Queue()
        self.reading = asyncio.create_task(self._read())

    async def __call__(self, *lines, **fields):
        for line in lines:
            self.n += 1
            reply = await self.ask({"type": "line", "n": self.n, "stamp": self.stamp, "line": line} | fields)
        return reply

    async def does(self, *lines):
        for line in lines:
            reply = await self(line)
            assert reply["ok"], reply
        return reply

    async def ask(self, message):
        await self.post(message)
        return await self.answer()

    async def post(self, message):
        if isinstance(message, bytes):
            await self.socket.send_bytes(message)
        else:
            await self.socket.send_str(message if isinstance(message, str) else json.dumps(message))

    async def answer(self):
        """The next message that is not a state, or `None` once the connection has ended."""
        return await self._answers.get()

    async def sent_away(self):
        await self.reading
        return self.bye["why"]

    @property
    def secret(self):
        return self.welcome["links"]["seat_link"].partition("#")[2]

    @property
    def players(self):
        return {player["name"]: player for player in self.state["room"]["players"]}

    async def _read(self):
        async for data in self.socket:
            if data.type is not aiohttp.WSMsgType.TEXT:
                break
            message = json.loads(data.data)
            self.stamp = message.get("room", message).get("stamp", self.stamp)
            if message["type"] != "pong":
                self.heard.append(data.data)
            if message["type"] == "state":
                self.news += message.pop("news", ())
                self.state |= message
                continue
            if message["type"] == "welcome":
                self.welcome, self.n = message, max(self.n, message["last"])
            elif message["type"] == "bye":
                self.bye = message
            self._answers.put_nowait(message)
        self._answers.put_nowait(None)


class Served:
    def __init__(self, live, session):
        self.live, self.room, self.session = live, live.room, session
        self.url = f"http://127.0.0.1:{self.room.port}/"
        self.clients, self.streams = [], []

    @property
    def table(self):
        return self.room.table

    @property
    def present(self):
        return self.live.publisher.present()

    async def connect(self, hello=None):
        self.clients.append(Client(await self.session.ws_connect(f"{self.url}socket", max_msg_size=0), hello))
        return self.clients[-1]

    async def knock(self, secret, name="", **more):
        """A client that has a `welcome`, or else a `bye`."""
        hello = {"type": "hello", "secret": secret, "device": secrets.token_urlsafe(16), "name": name} | more
        client = await self.connect(hello)
        await client.ask(hello)
        return client

    async def enter(self, secret, name="", **more):
        client = await self.knock(secret, name, **more)
        assert client.welcome, client.bye
        await self.quiet()
        return client

    async def guest(self, name, **more):
        return await self.enter(self.room.door.link, name, **more)

    async def guests(self, *names):
        return [await self.guest(name) for name in names]

    async def host(self, **more):
        return await self.enter(self.room.door.host, **more)

    async def screen(self, **more):
        return await self.enter(self.room.door.screen, **more)

    async def come_back(self, client):
        """The same device on a new connection, as after a reload."""
        return await self.enter(**client.hello | {"secret": client.secret, "name": ""})

    async def drop(self, client):
        """End a guest's only connection, and wait until the room knows."""
        await client.socket.close()
        await until(lambda: client.welcome["name"] not in self.present)
        await self.quiet()

    async def stream(self, **options):
        """A bare connection."""
        reader, writer = await asyncio.open_connection(
            **options or {"host": "127.0.0.1", "port": self.room.port}
        )
        self.streams.append(writer)
        return reader, writer

    async def quiet(self):
        """Wait until the room has done all that it was asked, and every client has heard of it."""
        await self.live._desk.ask(lambda: None)
        await self.heard_out()

    async def heard_out(self):
        async def ping(client):
            with suppress(ConnectionError):
                await client.ask({"type": "ping"})

        await asyncio.gather(*(ping(it) for it in self.clients if it.welcome and not it.reading.done()))

    async def wait(self, seconds):
        """In steps that leave every client time to answer the room's heartbeat."""
        while seconds > 0:
            await pass_time(min(seconds, 4))
            await self.quiet()
            seconds -= 4

    async def catch_up(self):
        """Also wait for what the room leaves to a quieter moment."""
        await self.quiet()
        await pass_time(0.25)
        await until(lambda: not getattr(self.live.publisher, "_behind", ()), 0.001)
        await self.heard_out()


@asynccontextmanager
async def served(table="punto-banco", save=None, url="", deal="", catalog=CATALOG, **plan):
    """With a `save`, the room has a file beside it, and opens again from there."""
    plan = Plan(table=table, deal=tuple(deal.split()), **{"seed": 1} | plan)
    room = Room.open(catalog, plan, Paths(save) if save else Paths.chosen(), practice=not save)
    async with AsyncExitStack() as stack:
        stack.callback(room.release)
        connector = aiohttp.TCPConnector(limit=0)
        session = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        listen = addresses.where_to_listen(LOOPBACK, room.port)
        serving_it = serving(room, listen, url)
        now = Served(await serving_it.__aenter__(), session)
        try:
            yield now
        finally:
            for writer in now.streams:
                writer.transport.abort()
            stopping = asyncio.create_task(serving_it.__aexit__(None, None, None))
            await until(stopping.done, 0.001)
            await stopping


class FakeScreen:
    """Stands in for the window."""

    def __init__(self, room, viewer=" "):
        self.viewer, self.frames = viewer, []
        room.live.publisher.screen = self

    def show(self, frame):
        self.frames.append(frame)

    @property
    def holds(self):
        return bool(self.frames) and self.frames[-1].held
