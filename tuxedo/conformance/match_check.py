"""Holds a game's `match_odds` against what its rules pay, for `check_game`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt

from tuxedo.conformance.fairness import require
from tuxedo.engine.catalog import Listing
from tuxedo.engine.host import LONGEST_ROUND, TableHost
from tuxedo.engine.prospects import match_odds_at
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, HouseRules, Move, Opening, Payout
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.reducer import gain_of

_DOLLARS = 100
_WRONG = 5
"""Standard errors."""
_Gains = tuple[tuple[str, float], ...]


def check_match_odds(listing: Listing, rules: HouseRules, trials: int, key: str) -> None:
    """Share about `trials` bets among the spots, each of which is dealt the same cards as the others."""
    fresh = TableState.new(listing, rules, key, for_match=True)
    if not (openings := match_odds_at(listing.game, fresh.view)):
        return
    spots, seen, shown = sorted(openings[0].payouts[0].gains), Counter[_Gains](), list[Opening]()
    for number in range(trials // len(spots) + 1):
        table = _with_bets_open(TableState.new(listing, rules, f"{key}/match/{number}", for_match=True))
        opening = (match_odds_at(listing.game, table.view) if openings[1:] else openings)[0]
        gains = tuple((spot, _gain(table, spot)) for spot in spots)
        alike = [it for it in opening.payouts if it.chance and _gains_of(it) == gains]
        require(bool(alike), f"its match_odds leave out a deal that paid {dict(gains)}")
        top = table.top_card()
        require(
            any(not it.top_ranks or (top and top.rank in it.top_ranks) for it in alike),
            f"its match_odds give the wrong top_ranks for a deal that paid {dict(gains)}",
        )
        seen[gains] += 1
        shown.append(opening)
    _check_chances(openings, seen)
    _check_chances([it._replace(chance=1 / len(shown)) for it in shown], seen)


def _check_chances(openings: Sequence[Opening], seen: Counter[_Gains]) -> None:
    chances, rounds = defaultdict[_Gains, float](float), seen.total()
    for opening in openings:
        for payout in opening.payouts:
            chances[_gains_of(payout)] += opening.chance * payout.chance
    for gains, chance in chances.items():
        # The 1 allows for a rare ending, whose count is far from normal.
        allowed = _WRONG * sqrt(rounds * abs(chance * (1 - chance)) + 1)
        require(
            abs(seen[gains] - rounds * chance) <= allowed,
            f"its match_odds give {dict(gains)} a chance of {chance:.1%}, "
            f"but in {rounds:,} rounds it was {seen[gains] / rounds:.1%}",
        )


def _gains_of(payout: Payout) -> _Gains:
    return tuple((spot, round(float(gain), 2)) for spot, gain in sorted(payout.gains.items()))


def _with_bets_open(table: TableState) -> TableState:
    for _ in range(LONGEST_ROUND):
        if not table.options.locked:
            break
        table, _ = table.after(Move(table.options.offers[0].verb))
    return table


def _gain(table: TableState, spot: str) -> float:
    """Per unit, in a round played as a match plays it: by the first offer, until it ends."""
    dollars = min([_DOLLARS, *(it.limit // DOLLAR for it in table.options.spots if it.name == spot)])
    host, _ = TableHost(table).play(Move.bet(spot, dollars))
    _, steps = host.play_round(lambda host: Move(host.table.options.offers[0].verb))
    return round(sum(gain_of(step.events, POT) for step in steps) / (dollars * DOLLAR), 2)
