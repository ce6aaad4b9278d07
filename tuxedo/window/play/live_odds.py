"""The odds of the table as it is shown, worked out in the background."""

from typing import TYPE_CHECKING, NamedTuple

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.coach import odds_in_view
from tuxedo.engine.figures import likelihood, percent
from tuxedo.kit import Message, Odds, Refusal, Shorthand, Worth

if TYPE_CHECKING:
    from concurrent.futures import Future


class Reckoning(NamedTuple):
    odds: Odds | None = None
    refusal: str = ""
    unseen: int = 0


class LiveOdds:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._future: Future[Reckoning] | None = None
        self._asked: Snapshot | None = None
        self.latest = Reckoning()
        self.advice = ""
        """Said in place of the game's own advice, where that would mislead."""
        self.page = 0
        self.current = False
        """Whether the latest figures are those of the table as it stands."""

    def update(self, snapshot: Snapshot | None) -> bool:
        """Keep up with `snapshot`, which is `None` during playback. Gives whether there is news."""
        was = self.current
        if self._future and self._future.done():
            self.latest, self._future = self._future.result(), None
        if snapshot and snapshot is not self._asked and not self._future:
            from tuxedo.window.play.background import WORKER

            self._future, self._asked = WORKER.submit(_reckon, self._game, snapshot, self.advice), snapshot
        self.current = snapshot is not None and snapshot is self._asked and not self._future
        return self.current != was

    def turn_page(self) -> None:
        self.page += 1

    def sentence(self, spot: str) -> str:
        """What a spot that is pointed at is worth, or else the advice."""
        odds = self.latest.odds
        if not (self.current and odds):
            return ""
        bet = max((bet for bet in odds.bets if bet.spot == spot), key=lambda bet: bet.expected, default=None)
        if bet is None:
            return odds.advice
        win, lose = likelihood(bet.win or 0), likelihood(bet.lose or 0)
        chances = "" if bet.win is None else f"; it wins {win} and loses {lose}"
        return Message("{} is worth {}{}.", bet.label, worth(bet), chances)


def worth(bet: Worth) -> str:
    if bet.error is None:
        return percent(bet.expected)
    return Message("{} {}{}", percent(bet.expected), Shorthand("±", "give or take "), f"{bet.error:.2%}")


def _reckon(game: AnyGame, snapshot: Snapshot, advice: str) -> Reckoning:
    try:
        odds = odds_in_view(game, snapshot.view, snapshot.options)
        return Reckoning(odds._replace(advice=advice or odds.advice), unseen=sum(snapshot.view.counts()))
    except Refusal as refusal:
        return Reckoning(refusal=str(refusal))
