"""What the player has asked of the lab. Every choice is a step along a list, so none can be nonsense."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from tuxedo.analysis.bet import Bet, bets_at
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import money

T = TypeVar("T")

MOST_SYSTEMS = 3
_UNITS = (1_00, 5_00, 10_00, 25_00, 50_00, 100_00)
_BANKROLLS = (100_00, 200_00, 500_00, 1_000_00, 5_000_00, 20_000_00)
_GOALS = (0, 110, 120, 150, 200)
"""In hundredths of the bankroll."""
_STOP_LOSSES = (10, 20, 30, 50)
"""Likewise."""
_ROUNDS = (25, 50, 100, 200, 500, 1000)


class ChoiceRow(NamedTuple):
    name: str
    value: str
    description: str
    step: Callable[[int], None]


class Choices:
    def __init__(self, catalog: Catalog, table: str) -> None:
        """It opens at `table` if the lab can follow a bet there."""
        self.tables = [bets for listing in catalog.listings() if (bets := bets_at(listing))]
        here = next((at for at, bets in enumerate(self.tables) if bets[0].listing.table.id == table), 0)
        self._places = {"Table": here, "Bet": 0, "Unit": 2, "Bankroll": 3, "Goal": 2, "Rounds": 2}
        self._places["Stop-loss"] = 0
        self.systems = ["flat", "martingale"]

    @property
    def bet(self) -> Bet:
        return self._chosen("Bet", self._chosen("Table", self.tables))

    @property
    def unit(self) -> int:
        return self._chosen("Unit", self.bet.prices or _UNITS)

    @property
    def bankroll(self) -> int:
        return self._chosen("Bankroll", _BANKROLLS)

    @property
    def goal(self) -> int:
        """0 for none."""
        return self.bankroll * self._chosen("Goal", _GOALS) // 100

    @property
    def rounds(self) -> int:
        return self._chosen("Rounds", _ROUNDS)

    @property
    def stop_loss(self) -> int:
        """0 for none."""
        amounts = {max(self.bankroll * share // 100, self.unit) for share in _STOP_LOSSES}
        return self._chosen("Stop-loss", [0, *sorted(amounts)])

    def rows(self) -> list[ChoiceRow]:
        bet = self.bet
        shown = {
            "Table": (
                bet.listing.table.name,
                "The table to play at, with its usual rules. Your own money is not touched.",
            ),
            "Bet": (
                bet.label,
                "The bet for every round. The computer makes any other choice, such as whether to draw.",
            ),
            "Unit": (
                money(self.unit),
                f"The basic bet, which a system multiplies. No bet can be over {money(bet.limit)}.",
            ),
            "Bankroll": (
                money(self.bankroll),
                "What each session starts with. A session is ruined when it has less than one unit left.",
            ),
            "Goal": (money(self.goal) if self.goal else "none", "A session stops when it has this much."),
            "Rounds": (
                f"{self.rounds:,}",
                "A session stops after this many rounds, if nothing has stopped it before.",
            ),
            "Stop-loss": (
                money(self.stop_loss) if self.stop_loss else "none",
                "The most that a session may lose. A bet that could lose more is made smaller.",
            ),
        }
        return [ChoiceRow(name, *words, partial(self._step, name)) for name, words in shown.items()]

    def toggle(self, system: str) -> None:
        """One too many takes the place of the oldest."""
        others = [other for other in self.systems if other != system]
        self.systems = others if system in self.systems else [*others, system][-MOST_SYSTEMS:]

    def _chosen(self, name: str, values: Sequence[T]) -> T:
        return values[self._places[name] % len(values)]

    def _step(self, name: str, step: int) -> None:
        self._places[name] += step
        if name == "Table":
            self._places["Bet"] = 0
