"""What a stake would do in this round, on each spot. It is plain arithmetic, and gives no advice."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.evenings.match import words
from tuxedo.evenings.match.deals import deals_in_view, table_of
from tuxedo.evenings.match.moment import MatchMoment

_MOST_ROWS = 4


class Row(NamedTuple):
    ending: str
    chance: float
    cents: tuple[int, ...]
    """For each spot: the player's lead if the rival has bet, and otherwise the player's purse."""


def rows(now: MatchMoment, cents: int, spots: Sequence[str]) -> list[Row]:
    """The likeliest endings, for a moment at which bets are open."""
    table, deals, theirs = table_of(now.course), deals_in_view(now.course, now.view), now.rival_bet
    named = [spot for spot in table.spots if spot in spots or (theirs and spot == theirs.spot)]
    chances = defaultdict[tuple[float, ...], float](float)
    for gains, chance in zip(deals.gains, deals.chances_after(now.peeked), strict=True):
        chances[tuple(float(gains[table.spots.index(spot)]) for spot in named)] += float(chance)
    likeliest = sorted(filter(chances.get, chances), key=lambda gains: -chances[gains])[:_MOST_ROWS]
    result = []
    for ending in sorted(likeliest, key=lambda gains: (max(gains) > 0, any(gains), gains), reverse=True):
        gain = dict(zip(named, ending, strict=True))
        start = now.lead - round(theirs.cents * gain[theirs.spot]) if theirs else now.purse
        name = words.ending({table.labels[table.spots.index(spot)]: gain[spot] for spot in named})
        result.append(Row(name, chances[ending], tuple(start + round(cents * gain[spot]) for spot in spots)))
    return result
