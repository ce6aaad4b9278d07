"""The pot's accounts. Always, pot + stakes + banks = bought."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tuxedo.kit import POT, Refusal, money, parse_amount

NEW_POT = 5_000_00
CASHIER_LIMIT = 30_000_00
POT_LIMIT = 1_000_000_000_00

Record = Mapping[str, Any]
"""A table as it is saved. Its stakes can be read without its game."""


class Books(NamedTuple):
    pot: int = NEW_POT
    bought: int = NEW_POT
    banks: Mapping[str, int] = {}
    """By game: all that it has won less all that it has paid."""
    table: str = ""
    """The last table played."""
    tables: Mapping[str, Record] = {}
    pending_trophies: tuple[str, ...] = ()
    """Saved with the round that won them, and kept here until the record of evenings holds them."""

    @property
    def net(self) -> int:
        return -sum(self.banks.values())

    @property
    def staked(self) -> int:
        """The pot's money on all the tables."""
        return sum(map(self.riding, self.tables))

    def riding(self, table_id: str) -> int:
        stakes = self.tables.get(table_id, {}).get("stakes", ())
        return sum(stake["cents"] for stake in stakes if stake.get("purse", POT) == POT)

    def balanced(self) -> "Books":
        """With any difference that an edit made booked as money bought."""
        return self._replace(bought=self.pot + self.staked - self.net)

    def buy(self, cents: int) -> "Books":
        return self._replace(pot=_within_limit(self.pot + cents), bought=self.bought + cents)

    def book(self, game_id: str, pot: int, gain: int) -> "Books":
        """With the pot as a table's host has left it, and what it gained there taken from the game's bank."""
        banks = {**self.banks, game_id: self.banks.get(game_id, 0) - gain} if gain else self.banks
        return self._replace(pot=_within_limit(pot), banks=banks)

    def without(self, table_id: str) -> "Books":
        """With a table forgotten and its stakes returned."""
        tables = {name: record for name, record in self.tables.items() if name != table_id}
        pot = min(self.pot + self.riding(table_id), POT_LIMIT)
        return self._replace(pot=pot, tables=tables).balanced()


def parse_purchase(typed: str) -> int:
    return parse_amount(typed, CASHIER_LIMIT, "A purchase of chips")


def _within_limit(pot: int) -> int:
    if pot > POT_LIMIT:
        raise Refusal(f"The pot cannot hold more than {money(POT_LIMIT)}: lower it in the save to play on.")
    return pot
