"""The regulars' temperaments. Nothing here is given a card, so no habit can depend on a hidden one."""

from typing import NamedTuple

NEVER, COIN, ALWAYS = 0.0, 0.5, 1.0
_ANY_MORE = 1000


class DrawingHabits(NamedTuple):
    """The chance that someone takes a card, at each of the three choices that the rules leave open."""

    five: float = ALWAYS
    three_against_nine: float = ALWAYS
    five_against_four: float = ALWAYS


class Temperament(NamedTuple):
    """Sums are in dollars."""

    manner: str
    purse: int
    banks: range
    """The banks that it may put up."""
    holds: int
    """It passes the shoe once its bank has won this many times."""
    share: int
    """The percentage of a bank that it stakes."""
    draws: DrawingHabits = DrawingHabits()
    tempted_by: range = range(0)
    """It calls banco on a bank that has won so many times, if the bank is at least `worth_calling`."""
    worth_calling: int = 0
    chases: bool = False
    """Having lost a banco, it calls the next."""

    def calls_banco(self, bank: int, wins: int, just_lost: bool) -> bool:
        return (just_lost and self.chases) or (wins in self.tempted_by and bank >= self.worth_calling)


TEMPERAMENTS = {
    "the Aviatrix": Temperament(
        "Goes for a bank that has won twice, and is slow to give up her own.",
        purse=2000,
        banks=range(100, 301, 50),
        holds=4,
        share=25,
        draws=DrawingHabits(ALWAYS, ALWAYS, NEVER),
        tempted_by=range(2, 3),
    ),
    "the Professor": Temperament(
        "Has done the sums: bets little, never calls banco, and stops after one win.",
        purse=1200,
        banks=range(80, 121, 20),
        holds=1,
        share=10,
    ),
    "the Widow": Temperament(
        "Waits until a bank has won three times, and then wants all of it.",
        purse=9000,
        banks=range(100, 251, 50),
        holds=2,
        share=15,
        draws=DrawingHabits(NEVER, NEVER, NEVER),
        tempted_by=range(3, _ANY_MORE),
    ),
    "the Heir": Temperament(
        "Cannot resist a new bank of $300 or more, and chases what he loses.",
        purse=1100,
        banks=range(200, 501, 100),
        holds=6,
        share=30,
        draws=DrawingHabits(COIN, COIN, COIN),
        tempted_by=range(1),
        worth_calling=300,
        chases=True,
    ),
    "the Commodore": Temperament(
        "Holds his fire until a bank reaches $750, and then never retreats.",
        purse=4000,
        banks=range(150, 251, 50),
        holds=3,
        share=20,
        draws=DrawingHabits(NEVER, ALWAYS, ALWAYS),
        tempted_by=range(_ANY_MORE),
        worth_calling=750,
        chases=True,
    ),
    "the Colonel": Temperament(
        "Charges any bank that has won twice or more, and charges again.",
        purse=3000,
        banks=range(200, 401, 100),
        holds=5,
        share=30,
        tempted_by=range(2, _ANY_MORE),
        chases=True,
    ),
    "the Duchess": Temperament(
        "Does not notice a bank under $1,000, and takes any that is over.",
        purse=12000,
        banks=range(300, 501, 100),
        holds=3,
        share=20,
        draws=DrawingHabits(NEVER, NEVER, ALWAYS),
        tempted_by=range(_ANY_MORE),
        worth_calling=1000,
    ),
    "the Curate": Temperament(
        "Ought not to be here. Never calls banco, and flees with one win.",
        purse=400,
        banks=range(50, 81, 10),
        holds=1,
        share=10,
        draws=DrawingHabits(NEVER, NEVER, NEVER),
    ),
}
"""By name. The first five are seated at a new table, and the rest wait their turn."""


def habits_of(player: str) -> DrawingHabits:
    """A person's cannot be known, so the odds suppose that they draw at every choice."""
    return TEMPERAMENTS[player].draws if player in TEMPERAMENTS else DrawingHabits()


def portrait(regular: str) -> str:
    """The id of a regular's picture: `heir`. Saves of format 2 and the odds' JSON go by it too."""
    return regular.removeprefix("the ").lower()
