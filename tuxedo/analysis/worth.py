"""More about a bet than a game's odds say: how widely it swings, and its odds given ranks with no suits."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import isclose, sqrt
from typing import NamedTuple

from tuxedo.engine import coach
from tuxedo.engine.catalog import Listing
from tuxedo.engine.prospects import expected_gain, has_prospects, prospects_at
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, RANKS, Card, HouseRules, Odds, Outcome, Refusal, Stake, Worth, parse_card, quoted

_RANKS = {name: rank for rank, name in enumerate(RANKS, 1)} | {"T": 10}
_SUIT_ORDERS = ("SHCD", "SCHD", "HDSC")


class GainDistribution(NamedTuple):
    """How a bet may come out."""

    chances: dict[float, float]
    """By gain per unit staked. What they leave of 1 is the chance that the bet is not made."""

    @property
    def mean(self) -> float:
        return sum(gain * chance for gain, chance in self.chances.items())

    @property
    def mean_square(self) -> float:
        return sum(gain**2 * chance for gain, chance in self.chances.items())

    @property
    def variance(self) -> float:
        return max(self.mean_square - self.mean**2, 0)

    @property
    def pays(self) -> float:
        """The likeliest win."""
        return max((gain for gain in self.chances if gain > 0), key=self.chances.__getitem__, default=1.0)


def distribution_at(table: TableState, stake: Stake, player: str = POT) -> GainDistribution | None:
    """From the game's prospects, if it has any. Where cards come before the bet, a losing one is passed."""
    outcomes = prospects_at(table.game, table.view_for(player)) if has_prospects(table.game) else ()
    made = []
    for outcome in outcomes:
        bet = next((it for it in outcome.choices if (it.spot, it.copper) == (stake.spot, stake.copper)), None)
        if bet and (len(outcomes) == 1 or expected_gain(bet.outcomes) > 1e-12):
            made.append(outcome._replace(choices=(bet,)))
    return distribution_of(made) if made else None


def distribution_of(outcomes: Sequence[Outcome]) -> GainDistribution:
    """With every later choice made for the most money."""
    chances: dict[float, float] = {}
    for chance, gain, choices in outcomes:
        best = max(choices, key=lambda choice: expected_gain(choice.outcomes), default=None)
        for final_gain, share in distribution_of(best.outcomes).chances.items() if best else [(gain, 1.0)]:
            chances[final_gain] = chances.get(final_gain, 0.0) + chance * share
    return GainDistribution(chances)


def full_odds(table: TableState, player: str = POT) -> Odds:
    """The game's odds, with each standard deviation that it left out and its prospects can supply."""
    odds = coach.odds_in_view(table.game, table.view_for(player), table.options_for(player))
    return odds._replace(bets=tuple(_with_deviation(table, bet, player) for bet in odds.bets))


def variances_at(listing: Listing, rules: HouseRules) -> dict[str, float]:
    """By spot, the variance of a decided bet's gain per unit staked, from a fresh shoe, if the game gives it.

    Where a spot is listed more than once, this is the largest.
    """
    variances: dict[str, float] = {}
    with suppress(Refusal):
        for bet in full_odds(TableState.new(listing, rules, "odds", seen=())).bets:
            variances[bet.spot] = max(variances.get(bet.spot, 0.0), (bet.deviation or 0.0) ** 2)
    return variances


def _with_deviation(table: TableState, bet: Worth, player: str) -> Worth:
    gains = distribution_at(table, Stake(bet.spot, 0, bet.copper), player) if bet.deviation is None else None
    # Unless the two agree on the mean, they speak of different ways to play.
    if gains is None or not isclose(gains.mean, bet.expected, abs_tol=1e-9):
        return bet
    return bet._replace(deviation=sqrt(gains.variance))


def odds_after(words: Sequence[str], decks: int, table_without: Callable[[list[Card]], TableState]) -> Odds:
    """The odds once these cards are seen. Bare ranks will do if black, red and mixed suits come out alike."""
    bare = [word for word in words if word.upper() in _RANKS]
    orders = _SUIT_ORDERS if bare else _SUIT_ORDERS[:1]
    tables = [table_without(_suited(words, order, decks, mixed=not at)) for at, order in enumerate(orders)]
    first, *others = map(full_odds, tables)
    if not all(_alike(first, other) for other in others):
        raise Refusal(
            f"Suits change the odds at {tables[0].view.table.name}, so give {quoted(bare[0])} one, "
            f"as in {bare[0].upper()}S or {bare[0].upper()}H."
        )
    return first


def _suited(words: Sequence[str], order: str, decks: int, mixed: bool) -> list[Card]:
    """Each bare rank takes the first suit that has such a card left. If `mixed`, the suits take turns."""
    out = Counter(parse_card(word) for word in words if word.upper() not in _RANKS)
    cards = []
    for at, word in enumerate(words):
        if (rank := _RANKS.get(word.upper())) is None:
            cards.append(parse_card(word))
            continue
        suits = (order * 2)[at % 4 * mixed :]
        card = next((Card(rank, suit) for suit in suits if out[Card(rank, suit)] < decks), None)
        if card is None and decks:
            raise Refusal(f"The shoe holds only {4 * decks} cards of the rank {word.upper()}.")
        cards.append(card or Card(rank, order[0]))
        out[cards[-1]] += 1
    return cards


def _alike(one: Odds, other: Odds) -> bool:
    return len(one.bets) == len(other.bets) and all(
        this.label == that.label
        and isclose(this.expected, that.expected, abs_tol=1e-12)
        and isclose(this.win or 0, that.win or 0, abs_tol=1e-12)
        for this, that in zip(one.bets, other.bets, strict=True)
    )
