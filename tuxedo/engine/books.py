"""The pot's accounts: the one place where its money moves. Always, pot + stakes + banks = bought."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from tuxedo.kit import POT, Refusal, money, parse_amount
from tuxedo.kit.events import Event, Lifted, Placed, Settled

NEW_POT = 5_000_00
CASHIER_LIMIT = 30_000_00
POT_LIMIT = 1_000_000_000_00

Record = Mapping[str, Any]
"""A table as it is saved. Its stakes can be read without its game."""


class ShortOfMoney(Refusal):
    """The pot cannot cover a bet; a face may offer the cashier."""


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

    def book(self, game_id: str, events: Iterable[Event]) -> "Books":
        pot, bank = self.pot, 0
        for event in events:
            change = pot_change(event)
            if pot + change < 0:
                cost = money(self.pot - pot - change)
                raise ShortOfMoney(f"The pot holds {money(self.pot)}, and that takes {cost}: buy more chips.")
            pot += change
            if type(event) is Settled and event.stake.purse == POT:
                bank -= event.gain
        banks = {**self.banks, game_id: self.banks.get(game_id, 0) + bank} if bank else self.banks
        return self._replace(pot=_within_limit(pot), banks=banks)

    def without(self, table_id: str) -> "Books":
        """With a table forgotten and its stakes returned."""
        tables = {name: record for name, record in self.tables.items() if name != table_id}
        pot = min(self.pot + self.riding(table_id), POT_LIMIT)
        return self._replace(pot=pot, tables=tables).balanced()


def parse_purchase(typed: str) -> int:
    return parse_amount(typed, CASHIER_LIMIT, "A purchase of chips")


def pot_change(event: Event) -> int:
    match event:
        case Placed(stake) if stake.purse == POT:
            return -stake.cents
        case Lifted(stake) if stake.purse == POT:
            return stake.cents
        case Settled(stake, gain) if stake.purse == POT:
            return stake.cents + gain
    return 0


def _within_limit(pot: int) -> int:
    if pot > POT_LIMIT:
        raise Refusal(f"The pot cannot hold more than {money(POT_LIMIT)}: lower it in the save to play on.")
    return pot
