"""What the table remembers besides cards, stakes and purses. The seats count round to the right."""

from dataclasses import dataclass
from typing import Literal

from tuxedo.kit import Capital, Dealer, HouseRules, Message, View, Who, Whose, joined
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS

DOLLAR = 100
SEATS = 6
HAND, BANK = "hand", "bank"
"""Each names a pile of cards, and the spot for the money on that side."""


@dataclass(frozen=True)
class LastRound:
    """Kept on show beside its cards. The gains are by seat."""

    holder: str = ""
    banker: str = ""
    gains: tuple[int, ...] = (0,) * SEATS


@dataclass(frozen=True)
class TableNews:
    what: Literal["took the bank", "got the shoe", "cleaned out"]
    player: str
    newcomer: str = ""
    bank: int = 0
    put_up: int = 0


@dataclass(frozen=True)
class State:
    waiting: tuple[str, ...] = tuple(TEMPERAMENTS)[SEATS - 1 :]
    """The regulars who have no seat, in the order that they will get one."""
    shoe: int = SEATS - 1
    """The banker's seat."""
    bank: int = 0
    """What the round is played for, which the banker has staked. It is 0 until it is put up."""
    put_up: int = 0
    wins: int = 0
    first_call: str | None = None
    """The player who has just lost a banco to this bank."""
    asking: Literal["", "hand", "bank"] = ""
    """The side that must hit or stand."""
    commission: int = 0
    """All that the house has taken at this table."""
    last: LastRound = LastRound()
    news: tuple[TableNews | str, ...] = ()
    """What has happened since the last round's cards were turned. A save of format 2 has it in words."""

    @property
    def in_play(self) -> int:
        return self.bank - self.bank % DOLLAR


BancoDealer = Dealer[HouseRules, State]
BancoView = View[HouseRules, State]
BancoTable = BancoDealer | BancoView


def banker(table: BancoTable) -> str:
    return table.players[table.state.shoe]


def is_only_person(table: BancoTable, player: str) -> bool:
    return [it for it in table.players if it not in TEMPERAMENTS] == [player]


def to_the_right(table: BancoTable, seat: int) -> tuple[str, ...]:
    """The other players, in the order that the shoe would reach them from this seat."""
    return table.players[seat + 1 :] + table.players[:seat]


def does(player: str, verb: str = "") -> Message:
    """The start of a sentence: `You stand`, or `The Heir stands`."""
    return joined([Capital(Who(player, verb))])


def owned(player: str, thing: str) -> Message:
    """The same for `Your bank`, or `The Heir's bank`."""
    return Message("{} {}", Capital(Whose(player)), thing)
