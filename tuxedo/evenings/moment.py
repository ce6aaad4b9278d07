"""The points of an evening at which a chance can be worked out. They hold only what the player could see."""

from dataclasses import dataclass
from typing import NamedTuple

from tuxedo.client.snapshot import AnyView
from tuxedo.engine.catalog import AnyGame
from tuxedo.evenings.evening import Course, Evening
from tuxedo.kit import Options, Stake


@dataclass(frozen=True, eq=False)
class Moment:
    """Placing a bet leaves the moment as it is, so it can key a cache."""

    evening: Evening
    round: int
    """How many rounds are finished."""
    purse: int
    """With any stake that is down."""
    view: AnyView
    options: Options
    """The game's own, before the evening narrows them."""
    stake: Stake | None
    """The bet, once cards have been dealt to it."""
    moves: int
    """How many of the run's moves led here."""
    ended: bool = False
    """The player has ended the evening early, because the target was out of reach."""

    @property
    def course(self) -> Course:
        return self.evening.courses[self.evening.course_at(self.round)]

    @property
    def game(self) -> AnyGame:
        return self.course.listing.game

    @property
    def limit(self) -> int:
        return self.evening.limit

    @property
    def won(self) -> bool:
        return self.purse >= self.evening.target

    @property
    def over(self) -> bool:
        ahead = self.evening.ahead(self.round)
        return self.won or self.ended or all(self.purse < course.least for course in ahead)

    @property
    def betting(self) -> bool:
        """The player must now bet or pass."""
        return not (self.over or self.stake or self.options.locked)


class Decision(NamedTuple):
    """A bet; or with no stake, a pass or a way to play on."""

    moment: Moment
    stake: Stake | None
    verb: str = ""
    text: str = ""
