"""The lobby in plain lines: the games as one arrives, and every table on request."""

from collections.abc import Iterable

from tuxedo.kit import Table, money
from tuxedo.session.session import Session

GREETING = "Welcome to Tuxedo, a casino for play money. Type help for the commands, or quit to leave."
_NAME_WIDTH = 21
_OTHER_WAYS = (
    "Type tonight for today's challenge, or cup to take on five rivals in a row.",
    "To play with friends, quit and run: tuxedo host",
)


def games(session: Session) -> list[str]:
    """Each game's first table, any other that holds the player's bets, and where to start."""
    books, numbers = session.books, _numbers(session)
    lines = [f"Every game is played from one pot, and you have {money(books.pot, exact=True)}."]
    for first, *others in session.catalog.families():
        shown = [first, *(it for it in others if books.riding(it.table.id))]
        lines += [_line(session, numbers[table.id], table) for _, table in shown]
        indent = "" if session.settings.spoken else " " * _NAME_WIDTH
        lines += [f"{indent}{it.teaser}: type {_typed(session, it)}." for _, it in others if it.teaser]
    lines += [
        *_unavailable(session),
        f"Type a name or a number to play, or tables to see all {len(numbers)}.",
    ]
    if last := session.catalog.get(books.table):
        carry_on = f"To carry on where you left off, type {_typed(session, last.table)}."
        start = f"Type evening to play for a target. {carry_on}"
    else:
        start = "New here? Type evening. The first one is a guided game, with each step explained."
    return [*lines, *_OTHER_WAYS, start]


def tables(session: Session) -> list[str]:
    numbers, lines = _numbers(session), list[str]()
    for family in session.catalog.families():
        lines.append(f"{family[0].game.name}:")
        lines += [_line(session, numbers[table.id], table) for _, table in family]
    pot = money(session.books.pot, exact=True)
    return [*lines, *_unavailable(session), f"Pot {pot}. Choose a table by its name or number."]


def _numbers(session: Session) -> dict[str, int]:
    return {table.id: number for number, (_, table) in enumerate(session.catalog.listings(), 1)}


def _line(session: Session, number: int, table: Table) -> str:
    riding = session.books.riding(table.id)
    note = f" ({money(riding)} in bets waiting)" if riding else ""
    name = f"{number}, {table.name}." if session.settings.spoken else f"{number:3}  {table.id:15}"
    return f"{name} {table.blurb}{note}"


def _typed(session: Session, table: Table) -> str:
    return table.name if session.settings.spoken else table.id


def _unavailable(session: Session) -> Iterable[str]:
    return (f"     {name} is unavailable. {reason}" for name, reason in session.catalog.unavailable())
