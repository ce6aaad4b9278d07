"""The game master's switches, on top of the saloon's."""

from typing import Literal

from pydantic import Field

from tuxedo_faro.house_rules import SALOON, FaroRules

Die = Literal["d4", "d6", "d8", "d10", "d12"]


class TabletopRules(FaroRules):
    stakes: Literal["high-stakes", "money", "fate-chips"] = Field(
        default="high-stakes", title="Stakes", description="What the characters' checks stand for."
    )
    scale: Literal[10, 20, 50] = Field(
        default=10, title="High-stakes checks", description="What each starts with; the bands scale to match."
    )
    jokers: bool = Field(
        default=False,
        title="Joker rule",
        description="Two jokers are shuffled in, and characters cheat only when one is out.",
    )
    dealer_die: Die = Field(
        default="d8", title="The dealer's die", description="The dealer's Gambling skill."
    )
    keep_jokers: bool = Field(
        default=False,
        title="A joker keeps",
        description="It lies on the table until it is used. Otherwise its chance ends with its turn.",
    )
    further_bets: Literal["none", "diagonal-corner", "upper", "diagonal-corner-upper"] = Field(
        default="none",
        title="Further bets",
        description="Diagonal and corner bets on two ranks, and the upper row (8 to K) against the lower.",
    )
    crowd: bool = Field(
        default=True,
        title="A crowd",
        description="Strangers, noise and slips come with the screen, and cover the dealer's confederates.",
    )

    @property
    def further_spots(self) -> tuple[str, ...]:
        return tuple(self.further_bets.split("-"))


TABLETOP = TabletopRules.model_construct(**dict(SALOON))
