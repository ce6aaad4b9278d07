"""`tuxedo join`: text mode as a guest, or as the host, of a room."""

import asyncio
import json
import threading
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from typing import Any

from tuxedo.kit.refusal import Refusal, Unavailable
from tuxedo.text.console import legible, lines_from_a_person, typed_lines
from tuxedo.text.plain import Scope
from tuxedo.web.client import Received, RoomClient

_NEWS_KEPT = 200


def run(args: Namespace) -> None:
    if any("\ud800" <= char <= "\udfff" for char in args.name):  # What Python makes of a stray byte.
        raise Refusal("That name is not text that this console can read.")
    out = _Output(args.json)
    room = RoomClient(args.link, args.name, args.spoken, out.hear)
    with suppress(KeyboardInterrupt), _in_the_background() as wait_for:
        try:
            welcome = wait_for(room.open())
            out.reply(welcome | {"ok": True, "extra": welcome["links"]})
            for line in typed_lines() if args.json else lines_from_a_person(out.scope):
                try:
                    reply = wait_for(room.send(legible(line)))
                except Unavailable as gone:
                    if args.json:
                        out.reply({"ok": False, "error": str(gone)})
                    raise
                except Refusal as refusal:
                    reply = {"ok": False, "error": str(refusal)}
                out.reply(reply)
                if reply.get("leaving"):
                    return
        finally:
            wait_for(room.close())


class _Output:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._news: deque[str] = deque(maxlen=_NEWS_KEPT)
        """A script is sent nothing unasked, so what happens meanwhile goes with its next reply."""
        self._state: dict[str, Any] = {}

    def scope(self) -> Scope:
        return Scope(None, self._state.get("moves", ()), ())

    def hear(self, lines: list[str]) -> None:
        if self._as_json:
            self._news += lines
        else:
            with suppress(OSError):  # The next reply meets the same trouble, where it can end the command.
                print("\n".join(lines), flush=True)

    def reply(self, reply: Received) -> None:
        self._state = reply.get("state", self._state)
        if not self._as_json:
            print("\n".join(reply["text"]) if reply["ok"] else reply["error"], flush=True)
            return
        news = [self._news.popleft() for _ in range(len(self._news))]
        outcome = {"ok": True} if reply["ok"] else {"ok": False, "error": reply["error"]}
        told = {"text": [*news, *reply.get("text", ())], "notices": []}
        print(json.dumps(outcome | self._state | told | reply.get("extra", {})), flush=True)


@contextmanager
def _in_the_background() -> Iterator[Callable[[Coroutine[Any, Any, Any]], Any]]:
    """The connection has a thread of its own, since it must stay alive while a person thinks what to type."""
    started, stop = Future[asyncio.AbstractEventLoop](), asyncio.Event()

    async def run_until_stopped() -> None:
        started.set_result(asyncio.get_running_loop())
        await stop.wait()

    thread = threading.Thread(target=asyncio.run, args=[run_until_stopped()], daemon=True)
    thread.start()
    loop = started.result()

    def wait_for(work: Coroutine[Any, Any, Any]) -> Any:
        outcome = asyncio.run_coroutine_threadsafe(work, loop)
        while not wait([outcome], 0.2).done:
            pass  # On Windows, Ctrl-C does not interrupt a wait that has no limit.
        return outcome.result()

    try:
        yield wait_for
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(1)
