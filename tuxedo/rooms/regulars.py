"""The house's characters, who fill a tournament's empty seats and bet by habit."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from tuxedo.client.snapshot import open_offers, open_spots
from tuxedo.engine.host import HostAndSteps, TableHost
from tuxedo.kit import Chance, Move, Refusal
from tuxedo.kit.cents import DOLLAR
from tuxedo.rooms.dealing import made_ready

Habit = Callable[[int, int], int]
"""The cents to stake, given the character's own money and the most that anybody else has."""

HABITS: Mapping[str, Habit] = {
    "the Colonel": lambda own, best: max(best - own, 0) + own // 20,
    "the Duchess": lambda own, best: own * 2 // 5,
    "the Curate": lambda own, best: own // 50,
    "the Widow": lambda own, best: own // 50 if own > best else own // 4,
    "the Professor": lambda own, best: own // 10,
}
_FEW_SPOTS = 7
"""A table with no more than this lists its two main bets first, and then its long shots."""


def bet(host: TableHost, title: str, best: int, chance: Chance) -> HostAndSteps:
    """On one of the table's main spots, or else a ticket. One who cannot afford it sits the round out."""
    options, own = host.options(title), host.money_of(title)
    spots = [spot for spot in open_spots(options) if not (spot.warning or spot.family)]
    with suppress(Refusal):
        if not spots:
            return _with_ticket(host, title)
        if not host.table.staked(title):  # A bet that rides is enough.
            spot = chance.choice(spots[:2] if len(spots) <= _FEW_SPOTS else spots)
            cents = min(max(HABITS[title](own, best), spot.minimum), spot.limit, own)
            return host.play(Move.bet(spot.name, cents // DOLLAR).by(title))
    return host, []


def _with_ticket(host: TableHost, title: str) -> HostAndSteps:
    """It is marked by an offer's defaults, which are a quick pick."""
    offers = [it for it in open_offers(host.table.view_for(title), host.options(title)) if it.blanks]
    if not offers:
        return host, []
    host, marked = host.play(host.completed(Move(offers[0].verb).by(title)))
    host, bought = made_ready(host, title)
    return host, marked + bought
