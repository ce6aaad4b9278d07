"""The read-and-reply loop of text mode."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from tuxedo.kit import Refusal
from tuxedo.session.session import Session
from tuxedo.text import replies
from tuxedo.text.editing import edited_lines
from tuxedo.text.plain import Scope
from tuxedo.text.table_commands import LINE_LIMIT
from tuxedo.text.ways import Ways

_PROMPT = "> "


def play(session: Session, as_json: bool) -> None:
    _open(session, lobby=not as_json or session.start.is_apart_from_the_pot)
    ways = Ways(session, roams=not as_json)
    ask_unseen = _unseen if not as_json and sys.stdin and sys.stdin.isatty() else None

    def reply(lines: list[str], error: str = "", **extra: Any) -> None:
        commands, notices = ways.commands, say_notices(session.take_notices())
        lines = lines + replies.trophies(session.take_trophies())
        commands.last_reply = [error] if error else lines
        lines = commands.as_told(lines)
        error = "".join(commands.as_told([error]))
        if not as_json:
            print(error or "\n".join(lines), flush=True)
            return
        outcome = {"ok": False, "error": error} if error else {"ok": True}
        told = {"text": lines, "notices": notices}
        print(json.dumps(outcome | commands.state() | told | extra), flush=True)

    with suppress(KeyboardInterrupt):
        reply(ways.commands.opening(), **ways.commands.extra)
        for line in typed_lines() if as_json else lines_from_a_person(lambda: ways.commands.scope()):
            commands = ways.commands
            commands.ask_unseen = ask_unseen
            try:
                lines = commands.run(legible(line))
            except Refusal as refusal:
                reply([], str(refusal))
            else:
                reply(lines, **commands.extra)
            if commands.leaving:
                return
    if not as_json:
        reply(["", *ways.commands.farewell()])


def say_notices(notices: list[str]) -> list[str]:
    """Print what the house has to tell on stderr."""
    for notice in filter(None, notices):
        print(notice, file=sys.stderr, flush=True)
    return notices


def _open(session: Session, lobby: bool) -> None:
    said = len(session.notices)
    try:
        session.open(lobby)
    except Refusal:
        say_notices(session.notices[said:])  # A save may have been mended before the trouble came.
        raise


def _unseen(prompt: str) -> str:
    from getpass import getpass

    try:
        return getpass(prompt)
    except (EOFError, UnicodeError):
        raise Refusal("Nothing could be read, so nothing is changed.") from None


def legible(line: str) -> str:
    """Bytes that could not be decoded must not end up in a name."""
    if "\N{REPLACEMENT CHARACTER}" in line:
        raise Refusal(f"That line is not {(sys.stdin.encoding or 'utf-8').upper()} text.")
    return line


def lines_from_a_person(scope: Callable[[], Scope]) -> Iterator[str]:
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        return edited_lines(_PROMPT, scope)
    return typed_lines(_PROMPT)


def typed_lines(prompt: str = "") -> Iterator[str]:
    """Lines of input. An over-long one is cut just past the limit, to be refused at once and never held."""
    if sys.stdin is None:
        return
    while True:
        if sys.stdin.isatty():
            print(prompt, end="", flush=True)
        line = rest = sys.stdin.readline(LINE_LIMIT + len("\ufeff\r\n"))
        if not line:
            return
        yield line.removesuffix("\n").removesuffix("\r").removeprefix("\ufeff")
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
