"""Effects of removal: what each rank is worth to a bet, and tags that follow them."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tuxedo.analysis.bet import Bet
from tuxedo.analysis.worth import distribution_at
from tuxedo.engine.table_state import TableState
from tuxedo.kit import DECK, RANKS, Refusal
from tuxedo.lab.counting import check_has_cards
from tuxedo.lab.exact_edge import listed_worth, showing

_GOOD_FIT = 0.95


class Removal(NamedTuple):
    """What one card's leaving a fresh shoe does to a bet."""

    removal: dict[str, float]
    """By rank, from `A` to `K`: the change in the net gain per unit staked."""
    expected: float
    """That gain, before any card leaves."""
    tags: tuple[int, ...]
    """Thirteen whole numbers that follow the changes and add up to 0. All are 0 if no card matters."""
    correlation: float
    """How well they follow, up to 1."""
    trigger: float | None
    """The true count at which a losing bet would break even, if the changes simply added up."""
    label: str
    """The bet, with any choice that the figures suppose."""


def removal_effects(bet: Bet) -> Removal:
    check_has_cards(bet)
    fresh = TableState.new(bet.listing, bet.rules, "lab", seen=())
    cards = sorted(DECK)
    if fresh.open_spots():
        worths, labels = zip(*(listed_worth(showing(fresh, card), bet) for card in cards), strict=True)
        # A card that leaves unseen changes nothing, and this holds even where a new table shows one.
        expected, label = fmean(worths), labels[0]
    else:
        worths = tuple(_from_prospects(showing(fresh, card), bet) for card in cards)
        expected, label = (
            _from_prospects(showing(fresh), bet),
            f"{bet.label}, per round, passing where it loses",
        )
    effects = [round(fmean(worths[at : at + 4]) - expected, 14) + 0.0 for at in range(0, len(cards), 4)]
    tags, correlation = tags_for(effects)
    trigger = None
    if any(tags) and expected < 0:
        # A true count of 1 is one tag's worth of cards gone from every deck.
        slope = float(np.dot(effects, tags) / np.dot(tags, tags)) * bet.listing.table.decks
        trigger = -expected / slope
    return Removal(dict(zip(RANKS, effects, strict=True)), expected, tags, correlation, trigger, label)


def _from_prospects(table: TableState, bet: Bet) -> float:
    """Where cards come before the bet."""
    if (gains := distribution_at(table, bet.stake)) is None:
        raise Refusal(f"{table.game.name} gives no odds for {bet.label} before the cards are out.")
    return gains.mean


def tags_for(effects: Sequence[float]) -> tuple[tuple[int, ...], float]:
    """The smallest balanced tags that follow these effects well, or else the best, and their correlation."""
    centred = np.array(effects) - fmean(effects)
    if (largest := np.abs(centred).max()) < 1e-12:
        return (0,) * len(effects), 0.0
    # The effects rounded at every scale and shift, so that equal effects always get equal tags.
    scales, shifts = np.linspace(0.5, len(effects), 500) / largest, np.linspace(-0.5, 0.5, 41)
    tried = np.rint(scales[:, None, None] * centred.round(13) + shifts[:, None]).reshape(-1, len(effects))
    tried = tried[tried.any(axis=1)]
    deviations = tried - tried.mean(axis=1, keepdims=True)
    lengths = np.linalg.norm(deviations, axis=1).clip(1e-9) * np.linalg.norm(centred)
    fits = ((deviations * centred).sum(axis=1) / lengths).round(9)
    levels = np.where(fits >= _GOOD_FIT, np.abs(tried).max(axis=1), np.inf)
    best = np.lexsort((-fits, levels, np.abs(tried.sum(axis=1))))[0]
    return tuple(int(tag) for tag in tried[best]), float(fits[best])
