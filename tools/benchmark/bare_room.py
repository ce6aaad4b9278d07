"""The least that a room's server could do for a move: sync a small file, and send messages.

`python -m tools.benchmark.bare_room FILE` listens on loopback, and prints its link as `tuxedo host` does. It
answers each `move(...)` with a state of the size asked for, and then a reply to the sender.
"""

import asyncio
import json
import os
import socket
import sys
from pathlib import Path
from typing import Any

from aiohttp import web

_SMALL_FILE = bytes(1024)


def move(name: str, size: int, to_all: bool) -> dict[str, Any]:
    """The state that answers it has `name` under `by`. It goes to everybody, or only to the sender."""
    return {"by": name, "size": size, "to_all": to_all}


async def _serve(path: Path) -> None:
    guests: list[web.WebSocketResponse] = []

    async def talk(request: web.Request) -> web.WebSocketResponse:
        guest = web.WebSocketResponse(compress=False)
        await guest.prepare(request)
        await guest.receive()
        await guest.send_json({"type": "welcome", "stamp": 0})
        guests.append(guest)
        async for data in guest:
            asked = data.json()
            with path.open("wb") as file:
                file.write(_SMALL_FILE)
                file.flush()
                os.fsync(file.fileno())
            state = json.dumps({"type": "state", "by": asked["by"]}).ljust(asked["size"])
            for each in guests if asked["to_all"] else [guest]:
                await each.send_str(state)
            await guest.send_json({"type": "reply", "ok": True})
        guests.remove(guest)
        return guest

    app = web.Application()
    app.add_routes([web.get("/socket", talk)])
    await (runner := web.AppRunner(app, access_log=None)).setup()
    listening = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listening, backlog=512).start()
    print(json.dumps({"link": f"http://127.0.0.1:{listening.getsockname()[1]}/#none"}), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve(Path(sys.argv[1])))
