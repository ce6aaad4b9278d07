"""The points of a match at which a chance can be worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tuxedo.evenings.evening import Match
from tuxedo.evenings.match.favours import HIGH_LIMIT, Held
from tuxedo.evenings.moment import Moment
from tuxedo.kit import Card, Stake

Stage = Literal["picking", "betting", "result", "won", "lost"]


@dataclass(frozen=True, eq=False, kw_only=True)
class MatchMoment(Moment):
    stage: Stage
    """`picking` is a Cup's choice of a favour. `result` waits while a favour could still change the round."""
    rival_purse: int
    favours: Held
    spent: Held = frozenset()
    """In this round."""
    rival_bet: Stake | None = None
    rival_roll: int = 0
    """What the rival's die showed in this round, once it has been rolled."""
    peeked: Card | None = None
    before_the_deal: "MatchMoment | None" = None
    """With a `result`: the moment at which `stake` was bet."""
    slides: Mapping[str, int] = field(default_factory=dict)
    """With a `result`: by spot, the purse that sliding the bet there would leave."""
    sure: bool = False
    """Best play wins from here whatever the cards, and gives up no favour that is worth keeping."""
    certain: bool | None = None
    """Whether the player wins, if the match may be ended now."""

    @property
    def match(self) -> Match:
        assert self.evening.match
        return self.evening.match

    @property
    def limit(self) -> int:
        return self.evening.limit * (2 if HIGH_LIMIT in self.spent else 1)

    @property
    def lead(self) -> int:
        return self.purse - self.rival_purse

    @property
    def won(self) -> bool:
        return self.stage == "won"

    @property
    def over(self) -> bool:
        return self.stage in ("won", "lost")

    @property
    def betting(self) -> bool:
        return self.stage == "betting" and not self.options.locked
