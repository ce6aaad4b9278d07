"""Figures as the player reads them: gains and losses, percentages, and the cardcount."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from tuxedo.engine.catalog import Catalog
from tuxedo.kit import Shorthand, View, joined, money

_Key = TypeVar("_Key")
_COUNT_CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_CERTAIN = 1e-14
"""Chances that are added up miss 0 and 1 by no more than this."""


class Figure(NamedTuple):
    text: str
    change: int = 0
    """The cents gained or lost, if that is what it tells."""


Labelled = list[tuple[str, Figure]]


def change(cents: int, exact: bool = False) -> Figure:
    return Figure(money(cents, exact=exact, signed=True), cents)


def signed(figure: float, style: str) -> str:
    """`+1.5` or `-1.5`, with no sign if it rounds to nothing. `style` is a format, such as `.1f`."""
    size = format(abs(figure), style)
    if size == format(0, style):
        return size
    return joined([Shorthand("+", "plus ") if figure > 0 else Shorthand("-", "minus "), size])


def percent(expected: float, places: int = 2) -> str:
    """A gain or a loss for each unit staked: `-1.06%`."""
    return signed(expected, f".{places}%")


def likelihood(chance: float, places: int = 1) -> str:
    """`45.9%`. Only a certainty is `0%` or `100%`; a near one is `under 0.1%` or `over 99.9%`."""
    if not _CERTAIN < chance < 1 - _CERTAIN:
        return f"{round(chance):.0%}"
    step = 10 ** -(places + 2)
    if chance <= step / 2:
        return f"under {step:.{places}%}"
    return f"over {1 - step:.{places}%}" if chance >= 1 - step / 2 else f"{chance:.{places}%}"


def cardcount(view: View[Any, Any]) -> str | None:
    """One character for each rank's unseen cards, ace first; `None` where there are no cards."""
    if not view.table.decks:
        return None
    return "".join(_COUNT_CHARACTERS[min(count, len(_COUNT_CHARACTERS) - 1)] for count in view.counts())


def bank_lines(catalog: Catalog, banks: Mapping[str, int]) -> Labelled:
    """Every game's house bank, and those of games that are no longer installed."""
    games = [game for game in catalog.games() if not game.joins or game.id in banks]
    names = {game.id: game.bank or game.name for game in games}
    names |= {game_id: game_id for game_id in banks if game_id not in names}
    # They are left uncoloured, since a gain for the house is the player's loss.
    return [(name, Figure(change(banks.get(game, 0), exact=True).text)) for game, name in names.items()]


def labels_by(figures: Iterable[tuple[_Key, str]]) -> dict[_Key, list[str]]:
    """Bets with the same figures share a line, since a table may have dozens."""
    alike: dict[_Key, list[str]] = {}
    for key, label in figures:
        alike.setdefault(key, []).append(label)
    return alike
