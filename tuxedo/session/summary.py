"""The figures that a player sees on leaving."""

from collections.abc import Mapping

from tuxedo.engine.catalog import Catalog
from tuxedo.kit import money
from tuxedo.session.session import Session


def visit_lines(session: Session) -> list[tuple[str, str]]:
    books, visit = session.books, session.visit
    return [
        ("Bets placed", f"{visit.bets:,}"),
        ("Money played", money(visit.decided, exact=True)),
        ("Pot on arrival", money(visit.arrival, exact=True)),
        ("Pot now", money(books.pot, exact=True)),
        *([("Still riding", money(books.staked, exact=True))] if books.staked else []),
        ("Net, all told", money(books.net, exact=True, signed=True)),
    ]


def bank_lines(catalog: Catalog, banks: Mapping[str, int]) -> list[tuple[str, str]]:
    """Every game's house bank, and those of games that are no longer installed."""
    names = {
        game.id: game.bank or game.name for game in catalog.games() if not game.joins or game.id in banks
    }
    names |= {game_id: game_id for game_id in banks if game_id not in names}
    return [(name, money(banks.get(game_id, 0), exact=True, signed=True)) for game_id, name in names.items()]
