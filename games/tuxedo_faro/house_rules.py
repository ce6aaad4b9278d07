"""The switches that tell one faro table from another."""

from typing import Literal

from pydantic import Field

from tuxedo.kit import HouseRules


class FaroRules(HouseRules):
    split: Literal["half", "all"] = Field(
        default="half", title="A split takes", description="The house's share when both cards match a bet."
    )
    cat_hop: int = Field(
        default=1,
        ge=1,
        le=2,
        examples=[1, 2],
        title="A cat-hop pays, to 1",
        description="The prize for calling the turn with a pair among the last three cards.",
    )
    three_of_a_kind: Literal["no-call", "colours"] = Field(
        default="no-call",
        title="Three of a kind left",
        description="Whether the last turn may then be called by its colours, at 2 to 1.",
    )
    hock: Literal["returned", "forfeited"] = Field(
        default="returned",
        title="Bets left in hock",
        description="What happens to bets that are still down when the deck ends.",
    )
    side_spots: Literal["none", "high-odd", "high-odd-red"] = Field(
        default="none", title="Side spots", description="Bets on the higher, the odd or the red card."
    )
    combinations: bool = Field(
        default=False, title="Combinations", description="Whether one bet may cover neighbouring ranks."
    )
    both_covered: Literal["split", "returned"] = Field(
        default="split",
        title="Both cards covered",
        description="What happens to a bet on several ranks when two of them come in one turn.",
    )
    case_limit: int = Field(
        default=500,
        ge=1,
        le=500,
        examples=[250, 500],
        title="Limit on a case card",
        description="The most, in dollars, on a single rank with one card left.",
    )
    dead_bets: Literal["refused", "sleeper"] = Field(
        default="refused",
        title="A bet on dead ranks",
        description="Whether you may bet on a rank whose cards are all out. The house then takes the bet.",
    )
    clock: int = Field(
        default=0,
        ge=0,
        le=600,
        examples=[0, 5, 10, 20, 30],
        title="Clock, in seconds",
        description="The window deals the next turn by itself after this long; 0 for no clock.",
    )

    @property
    def further_spots(self) -> tuple[str, ...]:
        """The families of `layout.FURTHER` that are open. No table of the pot's has any."""
        return ()


# The presets are constants of ours, so they skip validation and cost the launch nothing.
FARO = FaroRules.model_construct()
STUSS = FaroRules.model_construct(split="all")
FAROBANK = FaroRules.model_construct(cat_hop=2, three_of_a_kind="colours", side_spots="high-odd", clock=10)
SALOON = FaroRules.model_construct(
    hock="forfeited", side_spots="high-odd-red", combinations=True, case_limit=250, dead_bets="sleeper"
)
