"""The commands that a room's host has, whatever is played in it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from tuxedo.kit import Refusal, quoted
from tuxedo.rooms.room import Room

Links = Mapping[str, str]
"""The addresses that one person may have, under their JSON keys."""

HOSTS_VERBS = ("start", "kick", "lock", "unlock", "close", "results")
_LINK_TITLES = {
    "seat_link": "This link brings you back to your seat, so keep it to yourself",
    "link": "The link for guests",
    "code": "The code for guests who cannot scan",
    "screen_link": "The link for a shared screen",
}


class RoomCommands(Protocol):
    """What a room asks of one visitor's commands. `TableCommands` says what each is for."""

    extra: dict[str, Any]
    leaving: bool
    last_reply: list[str]

    def run_for_round(self, line: str, stamp: int) -> list[str]:
        """Run a line, but refuse any move in it if cards have been dealt since `stamp`."""

    def opening(self) -> list[str]: ...

    def state(self) -> dict[str, Any]: ...

    def as_told(self, lines: list[str]) -> list[str]: ...


def door_commands(room: Room, commands: RoomCommands) -> dict[str, Callable[[], list[str]]]:
    def lock(locked: bool) -> list[str]:
        room.door = room.door._replace(locked=locked)
        return [
            "The room is locked: guests may come back, but nobody new." if locked else "The room is open."
        ]

    def close() -> list[str]:
        room.closed = commands.leaving = True
        return [*room.results().in_lines(), "The room is closed."]

    def results() -> list[str]:
        commands.extra = {"csv": room.results().as_csv()}
        return room.results().in_lines()

    return {"lock": lambda: lock(True), "unlock": lambda: lock(False), "close": close, "results": results}


def kick(room: Room, name: str) -> str:
    if not name:
        raise Refusal("Say whom to put out, as in: kick Ann.")
    return f"{room.kick(name)} is out. Type lock to keep them from coming back."


def links_in_words(links: Links) -> list[str]:
    return [f"{_LINK_TITLES[key]}: {link}" for key, link in links.items()]


def only_for_the_host(verb: str) -> Callable[[str], list[str]]:
    def refuse(text: str) -> list[str]:
        raise Refusal(f"Only the room's host can use '{verb}'.")

    return refuse


def switch(text: str) -> bool:
    if (word := text.strip().lower()) not in ("on", "off"):
        raise Refusal(f"Say on or off, not {quoted(text)}." if word else "Say on or off after it.")
    return word == "on"
