"""What the table remembers. Seat 0 is the player's, and the seats count round to the right."""

from dataclasses import dataclass
from typing import Literal

from tuxedo.kit import Dealer, HouseRules, View
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS, Temperament

DOLLAR = 100
LEAST_BANK, MOST_BANK = 50 * DOLLAR, 500 * DOLLAR
COMMISSION = 5
"""The house's percentage of a bank's win."""
RESHUFFLE_AT = 6
LONG_RUN = 3
"""The wins that make a bank the talk of the table."""
PLAYER, SEATS = 0, 6
HAND, BANK = "hand", "bank"
"""Each names a pile of cards, and the spot for the player's money on that side."""


@dataclass(frozen=True)
class Regular:
    who: str
    purse: int

    @staticmethod
    def arriving(who: str) -> "Regular":
        return Regular(who, TEMPERAMENTS[who].purse * DOLLAR)


@dataclass(frozen=True)
class LastRound:
    """Kept on show beside its cards. The regulars are named by id, and the player by an empty one."""

    holder: str = ""
    banker: str = ""
    gains: tuple[int, ...] = (0,) * SEATS


@dataclass(frozen=True)
class State:
    regulars: tuple[Regular, ...] = tuple(map(Regular.arriving, list(TEMPERAMENTS)[: SEATS - 1]))
    waiting: tuple[str, ...] = tuple(TEMPERAMENTS)[SEATS - 1 :]
    banker: int = SEATS - 1
    bank: int = 0
    """It has left its holder's purse. The player's is also a stake, and is 0 until it is put up."""
    put_up: int = 0
    wins: int = 0
    first_call: int | None = None
    """The seat that has just lost a banco to this bank."""
    asking: Literal["", "hand", "bank"] = ""
    """The side for which the player must hit or stand."""
    commission: int = 0
    """All that the house has taken at this table."""
    last: LastRound = LastRound()
    news: tuple[str, ...] = ()
    """What has happened since the last round's cards were turned."""

    @property
    def in_play(self) -> int:
        return self.bank - self.bank % DOLLAR

    def who(self, seat: int) -> str:
        return "" if seat == PLAYER else self.regulars[seat - 1].who

    def purse(self, seat: int) -> int:
        return self.regulars[seat - 1].purse

    def temperament(self, seat: int) -> Temperament:
        return TEMPERAMENTS[self.who(seat)]

    def name(self, seat: int) -> str:
        return name(self.who(seat))


BancoDealer = Dealer[HouseRules, State]
BancoView = View[HouseRules, State]


def name(who: str) -> str:
    return TEMPERAMENTS[who].title if who else "you"


def whose(who: str) -> str:
    return f"{name(who)}'s" if who else "your"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def after_commission(cents: int) -> int:
    return cents * (100 - COMMISSION) // 100
