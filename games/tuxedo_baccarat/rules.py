"""How a round of baccarat, chemin de fer or punto banco is dealt and paid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tuxedo.kit import Card, Dealer, HouseRules, Occasion, Spot, Stake

NATURAL = 8
OPTION = 5
"""A player's hand draws below this total, stands above it, and chooses on it."""
_NATURALS = {8: Occasion("A natural eight"), 9: Occasion("A natural nine")}


class Line(NamedTuple):
    """A line of the house's drawing table."""

    thirds: tuple[int | None, ...]
    """The values of the answered hand's third card; `None` if it stood."""
    draws_to: int
    label: str


DRAWING_TABLE = (
    Line((None,), 5, "stood"),
    Line((0, 1), 3, "drew 0 or 1"),
    Line((2, 3), 4, "drew 2 or 3"),
    Line((4, 5), 5, "drew 4 or 5"),
    Line((6, 7), 6, "drew 6 or 7"),
    Line((8,), 2, "drew 8"),
    Line((9,), 3, "drew 9"),  # On 3 the house has the option, and takes it.
)
LINE_AGAINST = {third: line for line in DRAWING_TABLE for third in line.thirds}


class Pays(NamedTuple):
    """A spot's gain in cents per dollar when its hands all win, all lose, or do anything else."""

    hands: tuple[str, ...]
    """The house answers the last of them."""
    ahead: int = 100
    behind: int = -100
    level: int = 0

    def per_dollar(self, totals: Mapping[str, int], house: int) -> int:
        margins = [totals[hand] - house for hand in self.hands]
        return self.ahead if min(margins) > 0 else self.behind if max(margins) < 0 else self.level


PAYS = {
    "left": Pays(("left",)),
    "right": Pays(("right",)),
    "cheval": Pays(("left", "right")),
    "win": Pays(("player",)),
    "lose": Pays(("player",), ahead=-100, behind=100),
    "player": Pays(("player",)),
    "banker": Pays(("player",), ahead=-100, behind=95),
    "tie": Pays(("player",), ahead=-100, level=800),
}


class Variant(NamedTuple):
    hands: tuple[str, ...]
    """The player's, in dealing order."""
    house: str
    spots: tuple[Spot, ...]
    reshuffle_at: int = 6
    option: bool = True


VARIANTS = {
    "baccarat": Variant(
        ("left", "right"),
        "house",
        (
            Spot("left", "Left", "L", group="hand"),
            Spot("cheval", "À cheval", "A", group="hand", aliases=("à-cheval", "a-cheval")),
            Spot("right", "Right", "R", group="hand"),
        ),
        reshuffle_at=8,
    ),
    "chemin-de-fer": Variant(
        ("player",), "house", (Spot("win", "Win", "W", group="hand"), Spot("lose", "Lose", "L", group="hand"))
    ),
    "punto-banco": Variant(
        ("player",),
        "banker",
        (Spot("player", "Player", "P"), Spot("tie", "Tie", "T"), Spot("banker", "Banker", "B")),
        option=False,
    ),
}


@dataclass(frozen=True)
class State:
    asking: str = ""
    """The hand on 5 that waits for the player's choice."""
    answered: str = ""
    """The hand that the house answered in the last round."""
    beads: str = ""
    """This shoe's rounds, by the winning hand's initial, with T for a tie."""
    last_shoe: str = ""
    """The beads of a shoe that has just ended, on show until the next deal."""


BaccaratDealer = Dealer[HouseRules, State]


def value(rank: int) -> int:
    return rank if rank < 10 else 0


def by_value(counts: Iterable[int]) -> list[int]:
    """Counts of each rank, ace first, as counts of each value."""
    values = [0] * 10
    for rank, count in enumerate(counts, 1):
        values[value(rank)] += count
    return values


def total(cards: Iterable[Card]) -> int:
    return sum([value(card.rank) for card in cards]) % 10


def line_against(hand: tuple[Card, ...]) -> Line:
    return LINE_AGAINST[value(hand[2].rank) if len(hand) > 2 else None]


def answered_hand(stakes: tuple[Stake, ...]) -> str:
    return PAYS[stakes[0].spot].hands[-1]


def deal(dealer: BaccaratDealer) -> None:
    variant = VARIANTS[dealer.table.id]
    dealer.sweep()
    totals = dict.fromkeys((*variant.hands, variant.house), 0)
    for _ in range(2):
        for hand in totals:
            totals[hand] = (totals[hand] + value(dealer.deal(hand, hand == variant.house).rank)) % 10
    if max(totals.values()) >= NATURAL:
        dealer.reveal(variant.house)
        _settle(dealer, variant, totals, natural=True)
    else:
        _play(dealer, variant, variant.hands, totals)


def choose(dealer: BaccaratDealer, hit: bool) -> None:
    variant, hand = VARIANTS[dealer.table.id], dealer.state.asking
    if hit:
        dealer.deal(hand)
    totals = {name: total(dealer.cards(name)) for name in (*variant.hands, variant.house)}
    _play(dealer, variant, variant.hands[variant.hands.index(hand) + 1 :], totals)


def _play(dealer: BaccaratDealer, variant: Variant, hands: tuple[str, ...], totals: dict[str, int]) -> None:
    """Play the hands still to act, then the house, unless one must first ask."""
    for hand in hands:
        if totals[hand] == OPTION and variant.option:
            dealer.state = State(hand, dealer.state.answered, dealer.state.beads)
            return
        if totals[hand] <= OPTION:
            totals[hand] = (totals[hand] + value(dealer.deal(hand).rank)) % 10
    house = variant.house
    dealer.reveal(house)
    if totals[house] <= line_against(dealer.cards(answered_hand(dealer.stakes))).draws_to:
        totals[house] = (totals[house] + value(dealer.deal(house).rank)) % 10
    _settle(dealer, variant, totals, natural=False)


def _settle(dealer: BaccaratDealer, variant: Variant, totals: dict[str, int], natural: bool) -> None:
    backed, house = PAYS[dealer.stakes[0].spot].hands, totals[variant.house]
    for stake in dealer.stakes:
        dealer.settle(stake, stake.cents * PAYS[stake.spot].per_dollar(totals, house) // 100)

    margin = totals[backed[-1]] - house
    winner = backed[-1] if margin > 0 else variant.house if margin < 0 else "tie"
    if len(backed) > 1:
        result = PAYS["cheval"].per_dollar(totals, house)
        headline = "Both hands win" if result > 0 else "House beats both" if result < 0 else "A stand-off"
    else:
        headline = f"{winner.title()} wins" if margin else "A tie"
    scores = ", ".join([f"{hand.title()} {score}" for hand, score in totals.items()])
    won = [hand for hand in backed if totals[hand] > house]
    lost = [hand for hand in backed if totals[hand] < house]
    if len(backed) in (len(won), len(lost)):
        (lost if won else won).append(variant.house)
    best = max([totals[hand] for hand in won], default=0)
    occasion = _NATURALS.get(best) if natural else None
    dealer.finish(headline, f"{scores}, on a natural" if natural else scores, won, lost, occasion)

    beads = dealer.state.beads + winner[0].upper()
    if dealer.left <= variant.reshuffle_at:
        dealer.shuffle()
        dealer.state = State("", backed[-1], last_shoe=beads)
    else:
        dealer.state = State("", backed[-1], beads)


def check(dealer: BaccaratDealer) -> None:
    variant, state = VARIANTS[dealer.table.id], dealer.state
    hands = (*variant.hands, variant.house)
    initials = {hand[0].upper() for hand in hands} | {"T"}
    if not set(state.beads + state.last_shoe) <= initials or 4 * len(state.beads) > len(dealer.seen):
        raise ValueError("its bead plate does not fit the shoe")
    if state.answered not in ("", *variant.hands) or any(len(dealer.cards(hand)) > 3 for hand in hands):
        raise ValueError("its hands are not this table's")
    if not state.asking:
        if dealer.left <= variant.reshuffle_at:
            raise ValueError("its shoe is too short for a round")
        return
    if state.asking not in variant.hands or not variant.option or not dealer.stakes:
        raise ValueError("it waits for a choice that this round cannot have")
    to_act = hands[hands.index(state.asking) :]
    if total(dealer.cards(state.asking)) != OPTION or any(len(dealer.cards(hand)) != 2 for hand in to_act):
        raise ValueError("its hands do not fit a choice on 5")
    if dealer.left < len(to_act):
        raise ValueError("its shoe is too short to finish the round")
