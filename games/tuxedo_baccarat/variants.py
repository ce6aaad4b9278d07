"""What each baccarat table offers: its house rules, its hands, its spots and what they pay."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pydantic import Field

from tuxedo.kit import HouseRules, Spot

SIDE_LIMIT = 100_00


class PuntoRules(HouseRules):
    no_commission: bool = Field(
        default=False,
        title="No commission",
        description="Banker pays even money, but is returned when it wins with a three-card 7.",
    )
    side_bets: bool = Field(
        default=False, title="Side bets", description="Bets of up to $100 on the pairs, Seven and Eight."
    )
    burn: bool = Field(
        default=False,
        title="The burn",
        description="From the next shoe on, the first card is shown and that many more are burned unseen.",
    )
    cut_card: bool = Field(
        default=False,
        title="The cut card",
        description="It lies 14 cards from the end. Its round is finished, and one more ends the shoe.",
    )
    free_hands: bool = Field(
        default=False, title="Free hands", description="Whether a round may be dealt with no bet."
    )


# The presets are constants of ours, so they skip validation and cost the launch nothing.
PLAIN = PuntoRules.model_construct()
BIG_TABLE = PuntoRules.model_construct(
    no_commission=True, side_bets=True, burn=True, cut_card=True, free_hands=True
)


class ThreeCardWin(NamedTuple):
    """A hand wins with three cards and this total, and a spot then gains so many cents per dollar."""

    hand: str
    total: int
    gain: int


class Pair(NamedTuple):
    """A hand's first two cards are of one rank, and a spot then gains so many cents per dollar."""

    hand: str
    gain: int


class Pays(NamedTuple):
    """A spot's gain in cents per dollar when its hands all win, all lose, or do anything else."""

    hands: tuple[str, ...]
    ahead: int = 100
    behind: int = -100
    level: int = 0
    unless: ThreeCardWin | Pair | None = None

    def per_dollar(self, totals: Mapping[str, int], house: int) -> int:
        margins = [totals[hand] - house for hand in self.hands]
        return self.ahead if min(margins) > 0 else self.behind if max(margins) < 0 else self.level


def _side_bet(wins_on: ThreeCardWin | Pair) -> Pays:
    return Pays(("player",), -100, -100, -100, unless=wins_on)


PAYS = {
    "left": Pays(("left",)),
    "right": Pays(("right",)),
    "cheval": Pays(("left", "right")),
    "win": Pays(("player",)),
    "lose": Pays(("player",), ahead=-100, behind=100),
    "player": Pays(("player",)),
    "banker": Pays(("player",), ahead=-100, behind=95),
    "tie": Pays(("player",), ahead=-100, level=800),
    "player-pair": _side_bet(Pair("player", 1100)),
    "banker-pair": _side_bet(Pair("banker", 1100)),
    "seven": _side_bet(ThreeCardWin("banker", 7, 4000)),
    "eight": _side_bet(ThreeCardWin("player", 8, 2500)),
}
_EVEN_BANKER = Pays(("player",), ahead=-100, behind=100, unless=ThreeCardWin("banker", 7, 0))
SIDE_SPOTS = (
    Spot("player-pair", "Player pair", "O", SIDE_LIMIT),
    Spot("banker-pair", "Banker pair", "V", SIDE_LIMIT),
    Spot("seven", "Seven", "S", SIDE_LIMIT),
    Spot("eight", "Eight", "E", SIDE_LIMIT),
)


class Variant(NamedTuple):
    hands: tuple[str, ...]
    """The player's, in dealing order."""
    house: str
    spots: tuple[Spot, ...]
    reshuffle_at: int = 6
    option: bool = True
    """Whether a hand on 5 may choose. The tables where it may not are the casino's, with the roads."""
    commission: bool = True

    def pays(self, spot: str) -> Pays:
        return PAYS[spot] if self.commission or spot != "banker" else _EVEN_BANKER


_ON_BOTH_HANDS = ("à-cheval", "a-cheval", "both", "both hands")
_PUNTO_BANCO = Variant(
    ("player",),
    "banker",
    (
        Spot("player", "Player", "P", aliases=("punto",)),
        Spot("tie", "Tie", "T"),
        Spot("banker", "Banker", "B", aliases=("bank", "banco")),
    ),
    option=False,
)
VARIANTS = {
    "baccarat": Variant(
        ("left", "right"),
        "house",
        (
            Spot("left", "Left", "L", group="hand", aliases=("left hand",)),
            Spot("cheval", "À cheval", "A", group="hand", aliases=_ON_BOTH_HANDS),
            Spot("right", "Right", "R", group="hand", aliases=("right hand",)),
        ),
        reshuffle_at=8,
    ),
    "chemin-de-fer": Variant(
        ("player",),
        "house",
        (
            Spot("win", "Win", "W", group="hand", aliases=("player",)),
            Spot("lose", "Lose", "L", group="hand", aliases=("house",)),
        ),
    ),
    "punto-banco": _PUNTO_BANCO,
    "big-table": _PUNTO_BANCO,
}
"""Each table before its house rules."""


def switched(rules: HouseRules) -> PuntoRules:
    """The tables with no house rules play as if all were off."""
    return rules if type(rules) is PuntoRules else PLAIN


def variant_at(table: str, rules: HouseRules) -> Variant:
    house = switched(rules)
    return _varied(table, house.side_bets, house.no_commission)


@cache
def _varied(table: str, side_bets: bool, no_commission: bool) -> Variant:
    variant = VARIANTS[table]
    return variant._replace(spots=variant.spots + SIDE_SPOTS * side_bets, commission=not no_commission)
