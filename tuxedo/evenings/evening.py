"""What an evening is: its figures and its courses."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from tuxedo.engine.catalog import Listing
from tuxedo.engine.faults import guarded
from tuxedo.engine.prospects import CheckedForecaster, FreshShoes, prospects_at
from tuxedo.engine.table_state import TableState
from tuxedo.kit import Choice, Forecaster, HouseRules, Outcome, money


class Course(NamedTuple):
    """So many rounds at one table."""

    listing: Listing
    rules: HouseRules
    rounds: int
    spots: tuple[str, ...]
    """The only spots that may be bet on; empty allows all."""
    skip: int
    """The rounds that are dealt from its shoe before the player sits down."""
    least: int
    """The cents of its smallest bet: the chip, or the price of a ticket."""

    @property
    def name(self) -> str:
        return self.listing.table.name

    def allows(self, spot: str) -> bool:
        return not self.spots or spot in self.spots

    def fresh_prospects(self) -> tuple[Outcome, ...]:
        """How a round from a fresh shoe may come out. Slow."""
        seat = TableState.new(self.listing, self.rules, "fresh", seen=())
        return prospects_at(seat.game, seat.view)

    def forecaster(self, most_states: int) -> Forecaster:
        """How its rounds depend on the cards that are left. With no states allowed, every shoe is fresh."""
        seat = TableState.new(self.listing, self.rules, "fresh", seen=())
        dealt = range(self.skip, self.skip + self.rounds)
        with guarded(seat.game):
            own = seat.game.forecaster(seat.view, dealt, self.spots, most_states) if most_states else None
        return CheckedForecaster(seat.game, own) if own else FreshShoes(seat.game, seat.view)


class Match(NamedTuple):
    """What an evening has in place of a target, when it is played against a rival."""

    rival: str
    rival_purse: int
    favours: frozenset[str] = frozenset()
    """Those that the player brings to it."""
    offered: tuple[str, ...] = ()
    """In a Cup, the favours of which one is taken before it begins."""
    draw: "tuple[Evening, ...]" = ()
    """In a Cup, all of its matches, as they would be with no favours brought."""
    number: int = 0
    """This one's place in the `draw`."""


@dataclass(frozen=True, eq=False)
class Evening:
    """Sums are in cents. It is compared by identity, which is what its solution is cached by."""

    id: str
    name: str
    idea: str
    purse: int
    target: int
    chip: int
    limit: int
    seed: int | None
    courses: tuple[Course, ...]
    night: date | None = None
    """The date that it was made from, if any."""
    match: Match | None = None
    """With one, the `target` is 0."""

    @property
    def rounds(self) -> int:
        return sum(course.rounds for course in self.courses)

    @property
    def noun(self) -> str:
        """What a message calls it."""
        return "match" if self.match else "evening"

    @property
    def stakes_in_words(self) -> str:
        """`$25 to $100`, or `$25` where the limit is one chip."""
        return " to ".join(dict.fromkeys(map(money, (self.chip, self.limit))))

    @property
    def is_in_a_cup(self) -> bool:
        return bool(self.match and self.match.draw)

    @property
    def tables(self) -> tuple[str, ...]:
        """Each course's table id."""
        return tuple(course.listing.table.id for course in self.courses)

    def course_at(self, finished: int) -> int:
        """The index of the course in play after so many rounds; the last, once they have run out."""
        for index, course in enumerate(self.courses):
            finished -= course.rounds
            if finished < 0:
                return index
        return len(self.courses) - 1

    def ahead(self, finished: int) -> tuple[Course, ...]:
        """The courses not yet over, each with only the rounds that it has left."""
        left = []
        for course in self.courses:
            if finished < course.rounds:
                left.append(course._replace(rounds=course.rounds - max(finished, 0)))
            finished -= course.rounds
        return tuple(left)

    def stakes(self, bet: Choice, course: Course) -> Sequence[int]:
        """Every stake that is allowed on a bet, and that a purse short of the target could make."""
        if not course.allows(bet.spot):
            return ()
        if bet.price:
            return (bet.price,) if bet.price <= max(self.limit, course.least) else ()
        most = min(self.limit, self.target - 1, bet.limit or self.limit)
        return range(self.chip, most + 1, self.chip)
