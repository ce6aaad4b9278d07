"""The room's port, and the connections that are open to it."""

import asyncio
import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from tuxedo.kit import Refusal
from tuxedo.web import limits
from tuxedo.web.addresses import USUAL_PORT, Listen

_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThis room has too many connections.\n"
_SECONDS_TO_READ_A_REFUSAL = 1.0
_WAITING_TO_CONNECT = 512


class Listener:
    """Turns away connections past the limit, and ends each that stays without being `kept`."""

    def __init__(self) -> None:
        self._kept: set[asyncio.Transport] = set()

    async def bind(self, handlers: web.Server, listen: Listen) -> asyncio.Server:
        """A server on the first port that is free. It has yet to start serving."""
        _allow_enough_files()
        for port in listen.ports:
            try:
                return await asyncio.get_running_loop().create_server(
                    lambda: _Arrival(self, handlers),
                    listen.address,
                    port,
                    backlog=_WAITING_TO_CONNECT,
                    start_serving=False,
                )
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise Refusal(_cannot_listen(listen.address, port, error)) from error
        address, port = f"[{listen.address}]" if ":" in listen.address else listen.address, listen.ports[-1]
        raise Refusal(
            f"Port {port} is in use, perhaps by another room. Close that, or choose another port with "
            f"--listen {address}:{port % 65535 + 1}."
        )

    @contextmanager
    def kept(self, transport: asyncio.Transport) -> Iterator[None]:
        """The connection may last for as long as the block does."""
        self._kept.add(transport)
        try:
            yield
        finally:
            self._kept.remove(transport)
            self.end(transport)

    def end(self, transport: asyncio.Transport) -> None:
        # Merely closing it would wait, perhaps for ever, until the other end had read what is left.
        if transport not in self._kept and (transport.get_write_buffer_size() or not transport.is_closing()):
            transport.abort()


class _Arrival(asyncio.Protocol):
    """Has each connection until it is let in. One that is not is kept just long enough to read why."""

    def __init__(self, listener: Listener, handlers: web.Server) -> None:
        self._listener, self._handlers = listener, handlers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        is_let_in = len(self._handlers.connections) < limits.CONNECTIONS
        seconds = limits.SECONDS_TO_FETCH if is_let_in else _SECONDS_TO_READ_A_REFUSAL
        asyncio.get_running_loop().call_later(seconds, self._listener.end, transport)
        if is_let_in:
            transport.set_protocol(handler := self._handlers())
            handler.connection_made(transport)
        else:
            transport.write(_BUSY)
            with suppress(OSError):  # It has gone already.
                transport.write_eof()


def _allow_enough_files() -> None:
    """Each connection counts as an open file, and macOS allows a program only 256 until it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS + _WAITING_TO_CONNECT
        if 0 <= allowed < wanted:  # A negative figure means no limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))


def _cannot_listen(address: str, port: int, error: OSError) -> str:
    if isinstance(error, PermissionError):
        return f"Tuxedo may not use port {port}. Choose one above 1024, such as {USUAL_PORT}."
    return f"{address} is not one of this computer's addresses. Without --listen, Tuxedo chooses one."
