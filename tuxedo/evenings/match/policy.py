"""What a match changes at a table: nobody passes, and the favours are moves."""

from dataclasses import replace

from tuxedo.engine.host import TableHost
from tuxedo.evenings.evening import Course
from tuxedo.evenings.match import words
from tuxedo.evenings.match.deals import table_of
from tuxedo.evenings.match.favours import (
    FAVOURS,
    LAST_WORD,
    LOW_LIMIT,
    MISDEAL,
    PEEK,
    QUICK_HAND,
    in_order,
    picks,
)
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.policy import END, PASS, EveningPolicy, with_offer_to_end
from tuxedo.kit import POT, Blank, Offer, Options

TAKE, KEEP = "take", "keep"


class MatchPolicy(EveningPolicy):
    verbs = frozenset({TAKE, KEEP, END, *FAVOURS})

    def __init__(self, moment: MatchMoment, course: Course, why_closed: str = "") -> None:
        super().__init__(replace(moment, stake=None), course, why_closed)  # No bet is played on in a match.
        self._now = moment

    def options(self, host: TableHost, player: str) -> Options:
        if player != POT:
            options = host.table.options_for(player)
            return options._replace(spots=tuple(map(self._spot, options.spots)))
        now, options = self._now, super().options(host, player)
        if self._why_closed:
            return options
        if now.stage == "picking":
            return options._replace(
                offers=(self._take(),), prompt="Take a favour", locked="Take a favour first."
            )
        favours = [self._favour(name, options) for name in in_order(now.favours)]
        if now.stage == "result":
            offers = Offer(KEEP, "Let it stand", aliases=("accept", "stand")), *favours
            locked, prompt = "First say whether the result stands.", "Let it stand?"
            return options._replace(offers=offers, prompt=prompt, locked=locked, mid_round=True)
        (deal, *_), has_bet = (
            [it for it in options.offers if it.verb != PASS],
            bool(host.table.view.own_stakes),
        )
        if now.betting and not has_bet:
            deal = deal._replace(closed="Make a bet first. In a match there is no passing.")
        options = options._replace(offers=(deal, *favours), prompt=self._prompt(options))
        if now.certain is None or has_bet:
            return options
        return with_offer_to_end(
            options, "You have the match in hand" if now.certain else "You can no longer catch up"
        )

    def _prompt(self, options: Options) -> str:
        now = self._now
        if not now.betting:
            return options.prompt
        return words.rivals_bet(now) if now.rival_bet else "You bet first"

    def _take(self) -> Offer:
        new = tuple(pick.text for pick in picks(self._now.favours, self._now.match.offered))
        return Offer(
            TAKE, "Take a favour", "T", blanks=(Blank("favour", new[0], new, required=True),), deliberate=True
        )

    def _favour(self, name: str, options: Options) -> Offer:
        taken = {key for spot in options.spots for key in (spot.key, spot.copper_key)}
        key = next((key for key in FAVOURS[name].keys if key not in taken), "")
        spots = tuple(self._now.slides) if name == QUICK_HAND else ()
        blanks = (Blank("spot", spots[0], spots, required=True),) if spots[1:] else ()
        return Offer(name, FAVOURS[name].name, key, self._why_not(name), blanks=blanks)

    def _why_not(self, favour: str) -> str:
        now = self._now
        if useless := why_useless(favour, self._course):
            return useless
        if favour in (MISDEAL, QUICK_HAND):
            return "" if now.stage == "result" else "You can use it once you have seen a result."
        if not now.betting:
            return "You can use it once it is time to bet."
        if favour == LAST_WORD and now.rival_bet:
            return "You already bet second in this round."
        if favour == LOW_LIMIT and now.rival_bet and now.rival_bet.cents == now.evening.chip:
            return "Your rival's bet is only one chip as it is."
        return ""


def why_useless(favour: str, course: Course) -> str:
    """Empty unless the favour cannot be spent at this table."""
    table = table_of(course)
    if favour == QUICK_HAND and not table.spots[1:]:
        return f"{course.name} has no other spot to slide to."
    return f"{course.name} allows no peek." * (favour == PEEK and not table.openings[0].allows_peek)
