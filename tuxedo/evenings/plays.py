"""What a player could do at one moment, and what each of those things is worth."""

from typing import NamedTuple

from tuxedo.evenings.policy import PASS
from tuxedo.kit import Choice, Message, Move, money
from tuxedo.kit.cents import DOLLAR

SAME = 1e-12
"""Chances closer than this differ only by rounding."""


class Play(NamedTuple):
    """One thing that the player could do, and the chance of winning the evening that it leaves."""

    worth: float
    choice: Choice | None = None
    """`None` is a pass."""
    cents: int = 0
    spends: bool = False
    """It uses up a favour."""

    @property
    def move(self) -> Move:
        choice, dollars = self.choice, self.cents // DOLLAR
        if choice is None:
            return Move(PASS)
        if not choice.spot or choice.price:
            return Move(choice.verb, choice.text)
        if choice.verb:
            return Move(choice.verb, f"{choice.pick} {dollars}".strip())
        return Move.bet(choice.spot, dollars, choice.copper)

    @property
    def words(self) -> str:
        """`$200 on Player`, `a ticket`, `hit` or `pass`."""
        if self.choice is None:
            return PASS
        if self.choice.spot and not self.choice.price:
            return Message("{} on {}", money(self.cents), self.choice.label)
        return self.choice.label[:1].lower() + self.choice.label[1:]


class Appraisal(NamedTuple):
    """The chance of winning at one moment, and every play that is open then."""

    chance: float
    plays: tuple[Play, ...] = ()
    """Empty when there is nothing to choose."""

    @property
    def best(self) -> Play:
        """Of equals, the one that keeps its favours, and then the one that stakes least."""
        return min(
            (play for play in self.plays if play.worth > self.chance - SAME),
            key=lambda it: (it.spends, it.cents),
        )


class LeadRow(NamedTuple):
    """One way that a round of a match may end, and the cents by which the player would then lead."""

    ending: str
    chance: float
    with_bet_made: int
    with_better_bet: int
