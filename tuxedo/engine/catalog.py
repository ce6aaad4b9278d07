"""Finds the installed games. One that cannot be used is set aside with the reason, and the rest play."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from functools import cache
from importlib.metadata import EntryPoint, distributions, entry_points
from pathlib import Path
from re import fullmatch
from typing import Any, NamedTuple

from tuxedo.engine.faults import one_line
from tuxedo.kit import Feat, Game, HouseRules, Refusal, Table, View, quoted
from tuxedo.kit.game import CONTRACT

GROUP = "tuxedo.games"
DISTRIBUTION = "tuxedo-casino"
AnyGame = Game[Any, Any]


class Listing(NamedTuple):
    game: AnyGame
    table: Table


class Unavailable(NamedTuple):
    name: str
    reason: str


class Catalog:
    """Games are imported only as far as a question needs, so opening one table does not load them all."""

    def __init__(self, entries: Iterable[EntryPoint] | None = None) -> None:
        # Our own games come first, so that a stranger's cannot take their ids, and their saves.
        self._waiting = list(_ours() if entries is None else entries)
        self._strangers = _strangers() if entries is None else iter(())
        self._games: dict[str, AnyGame] = {}
        self._tables: dict[str, Listing] = {}
        self._unavailable: list[Unavailable] = []

    def get(self, table_id: str) -> Listing | None:
        # Ours never repeat one another's ids, so they may be tried in the cheapest order: one that is named
        # like the table, and last of all those that lie inside another game's package, and so need both.
        self._waiting.sort(key=lambda entry: (table_id not in entry.name, "." in entry.module))
        while table_id not in self._tables and (entry := self._next()):
            self._load(entry)
        return self._tables.get(table_id)

    def find(self, name: str) -> Listing:
        """The table that a player named, in any letter case and with spaces for hyphens."""
        listing = self.get("-".join(name.lower().split()))
        if listing is None:
            known = ", ".join(listing.table.id for listing in self.listings())
            raise Refusal(f"There is no table {quoted(name)}; the tables are {known}.")
        return listing

    def game_at(self, view: View[Any, Any]) -> AnyGame:
        """The rules of the table that is in view. They are no secret."""
        return self.find(view.table.id).game

    def games(self) -> list[AnyGame]:
        while entry := self._next():
            self._load(entry)
        return sorted(self._games.values(), key=lambda game: (game.order, game.name))

    def families(self) -> list[list[Listing]]:
        """The tables as the lobby groups them: each game's own, then those of the games that join it."""
        families: dict[str, list[Listing]] = {}
        for game in sorted(self.games(), key=lambda game: game.joins in self._games):
            family = families.setdefault(game.joins if game.joins in families else game.id, [])
            family += [Listing(game, table) for table in game.tables]
        return list(families.values())

    def listings(self) -> list[Listing]:
        """Every table, in the lobby's order."""
        return [listing for family in self.families() for listing in family]

    def unavailable(self) -> list[Unavailable]:
        self.games()
        return self._unavailable

    def _next(self) -> EntryPoint | None:
        return self._waiting.pop(0) if self._waiting else next(self._strangers, None)

    def _load(self, entry: EntryPoint) -> None:
        try:
            # What a plugin prints as it loads must not land among a script's JSON.
            with redirect_stdout(sys.stderr):
                self.add(admitted(entry.load()))
        except Refusal as refusal:
            self._unavailable.append(Unavailable(entry.name, str(refusal)))
        except (Exception, SystemExit) as error:
            self._unavailable.append(Unavailable(entry.name, f"It failed to load ({one_line(error)})."))

    def add(self, game: AnyGame) -> None:
        if game.id in self._games:
            raise Refusal(f"It repeats the game id '{game.id}'.")
        for table in game.tables:
            if table.id in self._tables:
                raise Refusal(f"It repeats the table id '{table.id}'.")
        self._games[game.id] = game
        self._tables |= {table.id: Listing(game, table) for table in game.tables}


def admitted(plugin: object) -> AnyGame:
    """An instance of a plugin's class, or a `Refusal` that says how it falls short of the contract."""
    wanted = getattr(plugin, "contract", None)
    if wanted is not None and wanted not in range(1, CONTRACT + 1):
        raise Refusal(f"It wants contract {wanted!r}, and this Tuxedo offers 1 to {CONTRACT}.")
    if not (isinstance(plugin, type) and issubclass(plugin, Game)) or wanted is None:
        raise Refusal(f"It is not a subclass of tuxedo.kit.Game with contract = {CONTRACT}.")
    game: AnyGame = plugin()
    ids = [table.id for table in game.tables]
    if not (ids and game.name and all(fullmatch("[a-z0-9-]+", name) for name in (game.id, *ids))):
        raise Refusal("It needs a name, a table, and ids of lower-case letters, digits and hyphens.")
    # Games are sorted by these, so one of the wrong type would stop the whole lobby.
    if not (isinstance(game.name, str) and isinstance(game.order, int) and isinstance(game.joins, str)):
        raise Refusal("Its name and joins must be text, and its order a whole number.")
    for table in game.tables:
        if ids.count(table.id) > 1:
            raise Refusal(f"It repeats the table id '{table.id}'.")
        if not isinstance(table.rules, HouseRules | None):
            raise Refusal(f"The rules of '{table.id}' are not a HouseRules.")
    if not (isinstance(game.seats, int) and game.seats > 0):
        raise Refusal("Its seats are not a whole number of people.")
    if not (isinstance(game.feats, tuple | list) and all(isinstance(feat, Feat) for feat in game.feats)):
        raise Refusal("Its feats are not a tuple of tuxedo.kit.Feat.")
    if not fullmatch("#[0-9a-fA-F]{6}", game.felt):
        raise Refusal("Its felt is not a colour such as #1f5c48.")
    if game.state and not getattr(getattr(game.state, "__dataclass_params__", None), "frozen", False):
        raise Refusal("Its state is not a frozen dataclass.")
    return game


@cache
def _ours() -> list[EntryPoint]:
    declared = {entry for each in distributions(name=DISTRIBUTION) for entry in each.entry_points}
    return sorted(entry for entry in declared if entry.group == GROUP)


def _strangers() -> Iterator[EntryPoint]:
    """Finding them opens every installed package, so it waits until ours have not been enough."""
    yield from sorted(entry for entry in entry_points(group=GROUP) if entry not in _ours())


def instructions(game: AnyGame) -> str:
    """The game's Markdown page; failing that, a line on each of its tables."""
    lines = [f"# {game.name}", *(f"{table.name}: {table.blurb}" for table in game.tables)]
    return own_instructions(game) or "\n\n".join(lines)


def own_instructions(game: AnyGame, page: str = "") -> str:
    """Its usual page, or another that lies beside its rules. Empty if the page is missing."""
    module_file = getattr(sys.modules.get(type(game).__module__), "__file__", None) or ""
    try:
        return (Path(module_file).parent / (page or game.instructions)).read_text(encoding="utf-8").strip()
    except (OSError, UnicodeError):
        return ""
