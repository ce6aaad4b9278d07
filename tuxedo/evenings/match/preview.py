"""What a stake would do in this round, on each spot. It is plain arithmetic, and gives no advice."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.evenings.match import solver, words
from tuxedo.evenings.match.deals import deals_in_view, table_of
from tuxedo.evenings.match.favours import LOW_LIMIT
from tuxedo.evenings.match.habits import HABITS
from tuxedo.evenings.match.judging import as_bet
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.kit import Stake

_MOST_ROWS = 4


class Row(NamedTuple):
    ending: str
    chance: float
    cents: tuple[int, ...]
    """For each spot: the player's lead if the rival's bet is known, and otherwise the player's purse."""


class Preview(NamedTuple):
    rival_bets: tuple[Stake, ...]
    """For each spot, the rival's bet or the answer that is sure to come. Empty where that is not known."""
    rows: tuple[Row, ...]
    """The likeliest endings."""


def of_stake(now: MatchMoment, cents: int, spots: Sequence[str]) -> Preview:
    """For a moment at which bets are open."""
    known = [now.rival_bet or _answer(now, Stake(spot, cents)) for spot in spots]
    theirs = tuple(filter(None, known)) if all(known) else ()
    table, deals = table_of(now.course), deals_in_view(now.course, now.view)
    named = [spot for spot in table.spots if spot in (*spots, *(bet.spot for bet in theirs))]
    chances = defaultdict[tuple[float, ...], float](float)
    for gains, chance in zip(deals.gains, deals.chances_after(now.peeked), strict=True):
        chances[tuple(float(gains[table.spots.index(spot)]) for spot in named)] += float(chance)
    likeliest = sorted(filter(chances.get, chances), key=lambda gains: -chances[gains])[:_MOST_ROWS]
    rows = []
    for ending in sorted(likeliest, key=lambda gains: (max(gains) > 0, any(gains), gains), reverse=True):
        gain = dict(zip(named, ending, strict=True))
        starts = [now.lead - round(bet.cents * gain[bet.spot]) for bet in theirs] or [now.purse] * len(spots)
        sums = tuple(start + round(cents * gain[spot]) for start, spot in zip(starts, spots, strict=True))
        name = words.ending({table.labels[table.spots.index(spot)]: gain[spot] for spot in named})
        rows.append(Row(name, chances[ending], sums))
    return Preview(theirs, tuple(rows))


def _answer(now: MatchMoment, stake: Stake) -> Stake | None:
    """`None` where a die decides, and for the Champion, whose answer would be the solver's advice."""
    if now.match.rival not in HABITS:
        return None
    model, deals = solver.solution_of(now.evening).model, deals_in_view(now.course, now.view)
    rolls = model.answers(now.round, deals, now.purse, now.rival_purse, as_bet(now, stake))
    spots, chip = table_of(now.course).spots, now.evening.chip
    bets = {
        Stake(spots[spot], chip * (1 if LOW_LIMIT in now.spent else int(chips))) for _, (spot, chips) in rolls
    }
    return bets.pop() if len(bets) == 1 else None
