"""The spots of the faro layout: thirteen ranks, their combinations, the side bets and the call."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from tuxedo.kit import RANKS, Card, Spot, Stake, joined
from tuxedo_faro.house_rules import FaroRules

CALL = "call"
TOP_ROW = (13, 12, 11, 10, 9, 8)
BOTTOM_ROW = (1, 2, 3, 4, 5, 6)

SIDES: dict[str, Callable[[Card], int]] = {
    "high": lambda card: card.rank,
    "odd": lambda card: card.rank % 2,
    "red": lambda card: card.red,
}
"""A side bet wins when the winning card scores more than the losing card, and rides when they are alike."""

_SIDE_SPOTS = (
    Spot("high", "High", "H", copper="Low", copper_key="L"),
    Spot("odd", "Odd", "O", copper="Even", copper_key="E"),
    Spot("red", "Red", "R", copper="Black", copper_key="B"),
)
_NICKNAMES = {
    (11, 12, 13): "Big Figure",
    (1, 2, 3): "Little Figure",
    (6, 7, 8): "The Pot",
    (1, 2, 12, 13): "Grand Square",
    (3, 4, 10, 11): "Jack Square",
    (5, 6, 8, 9): "Nine Square",
}
_RANK_SETS = (
    *((rank,) for rank in range(1, 14)),
    *((rank, rank + 1) for rank in range(1, 13)),
    *zip(BOTTOM_ROW, TOP_ROW, strict=True),
    *((rank, rank + 1, rank + 2) for rank in range(1, 12)),
    *(ranks for ranks in _NICKNAMES if len(ranks) == 4),
)


def _named(rank_sets: Iterable[tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    return {"-".join(RANKS[rank - 1] for rank in ranks): ranks for ranks in rank_sets}


COVERS = _named(_RANK_SETS)
"""The ranks that each spot covers, by the spot's name."""

UPPER = Spot("upper", "Upper row", "P", copper="Lower", aliases=("upper row",))
FURTHER = {
    "diagonal": _named((low, high) for low in BOTTOM_ROW for high in TOP_ROW if low + high in (13, 15)),
    "corner": _named((rank, rank + 2) for rank in range(1, 12) if rank != 6),
}
"""What a game master may add to the layout, with `UPPER`. The Six and the Eight are already a combination."""
EVERY_COVER = COVERS | FURTHER["diagonal"] | FURTHER["corner"]
EVERY_SIDE = SIDES | {UPPER.name: lambda card: (card.rank > 7) - (card.rank < 7)}


def rank_name(rank: int) -> str:
    return Card(rank, "S").name


def spot_name(name: str) -> str:
    """The same letters, as a message in which they are spoken as ranks."""
    return joined([RANKS[rank - 1] for rank in EVERY_COVER[name]], "-") if name in EVERY_COVER else name


def spots(rules: FaroRules, counts: Sequence[int]) -> tuple[Spot, ...]:
    """Every spot of a table but the call, given how many of each rank are unseen."""
    return _spots(rules, tuple([min(count, 2) for count in counts]))


def spots_after(rules: FaroRules, seen: Sequence[Card] = ()) -> tuple[Spot, ...]:
    """The same, once these cards are out; by default, for a fresh deck."""
    ranks = [card.rank for card in seen]
    return spots(rules, [4 - ranks.count(rank) for rank in range(1, 14)])


def label(stake: Stake, rules: FaroRules) -> str:
    """Where a bet on the layout lies, in words: `King`, `King coppered`, `Low`."""
    spot = next(spot for spot in spots_after(rules) if spot.name == stake.spot)
    return spot.copper if stake.copper else spot.label


@lru_cache(maxsize=64)
def _spots(rules: FaroRules, counts: tuple[int, ...]) -> tuple[Spot, ...]:
    def rank_spot(name: str) -> Spot:
        alive = sum([counts[rank - 1] for rank in EVERY_COVER[name]])
        return _rank_spot(name, alive, rules.case_limit, rules.dead_bets)

    covered = [rank_spot(name) for name, ranks in COVERS.items() if rules.combinations or len(ranks) == 1]
    covered += [
        rank_spot(name)._replace(family=family)
        for family in rules.further_spots
        for name in FURTHER.get(family, {})
    ]
    sides = [spot for spot in _SIDE_SPOTS if spot.name in rules.side_spots.split("-")]
    return (*covered, *sides, *[UPPER] * (UPPER.name in rules.further_spots))


@cache
def _rank_spot(name: str, alive: int, case_limit: int, dead_bets: str) -> Spot:
    ranks, name = EVERY_COVER[name], spot_name(name)
    single = len(ranks) == 1
    label = rank_name(ranks[0]) if single else _NICKNAMES.get(ranks, name)
    short = name.replace("10", "T")
    spot = Spot(name, label, short if single else "", copper=label + " coppered", aliases=(short, label))
    if not single:
        spot = spot._replace(family="combination")
    if single and alive == 1:
        return spot._replace(limit=case_limit * 100)
    if alive:
        return spot
    if dead_bets == "refused":
        return spot._replace(closed=label + " is dead: all its cards are out.", held="")
    return spot._replace(
        warning=label + " has no cards left, so that bet is a sleeper: the house takes it next turn."
    )
