"""What an evening changes at a table: one bet a round, within its limit, or a pass. There is no clock."""

from functools import lru_cache

from tuxedo.client.snapshot import ShortOfMoney, closed, open_spots
from tuxedo.engine.host import Policy, TableHost
from tuxedo.engine.table_state import TableState
from tuxedo.evenings.evening import Course, Evening
from tuxedo.evenings.moment import Moment
from tuxedo.kit import POT, Move, Offer, Options, Refusal, Spot, money
from tuxedo.kit.cents import BET_LIMIT, DOLLAR
from tuxedo.kit.refusal import listed

PASS, END = "pass", "end"
OVER = "The evening is over."
COURSE_OVER = "The rounds at this table are over."
_ONE_BET = "You make one bet a round, and it cannot be changed once the cards are being dealt."
_PASS_KEYS = "PSNZYWU"


class EveningPolicy(Policy):
    enter_repeats_bets = False  # Every round of an evening is a choice.

    def __init__(self, moment: Moment, course: Course, why_closed: str = "") -> None:
        self._moment, self._course, self._why_closed = moment, course, why_closed

    def options(self, host: TableHost, player: str) -> Options:
        options = super().options(host, player)
        if player != POT:
            return options
        moment = self._moment
        may_pass, spots = moment.betting and not self._why_closed, tuple(map(self._spot, options.spots))
        names = {spot.name for spot in spots}
        offers = [
            self._betting_offer(offer) if offer.verb in names else _other_offer(offer)
            for offer in options.offers
            if not (may_pass and offer.verb == PASS)
        ]
        if may_pass:
            # Else Enter would sit a round out, where the player has only forgotten to bet.
            offers[0] = offers[0]._replace(needs_bet=offers[0].needs_bet or bool(open_spots(options)))
            offers.append(Offer(PASS, "Pass", _pass_key(moment.evening)))
        elif moment.stake:
            offers = [_if_covered(offer, host) for offer in offers]
        locked = options.locked or (_ONE_BET if moment.stake else "")
        options = options._replace(spots=spots, offers=tuple(offers), locked=locked, rules_fixed=True)
        return closed(options, self._why_closed)._replace(prompt="") if self._why_closed else options

    def shortfall(self, held: int, cost: int) -> Refusal:
        return Refusal(f"You have only {money(self._moment.purse)}, and no more can be bought.")

    def _spot(self, spot: Spot) -> Spot:
        evening = self._moment.evening
        # The evening's limit takes the place of the house's usual one, but not of a lower one in the rules.
        limit = self._moment.limit if spot.limit >= BET_LIMIT else min(spot.limit, self._moment.limit)
        why = spot.closed if self._course.allows(spot.name) else only(self._course)
        return spot._replace(limit=limit - limit % evening.chip or limit, closed=why, group="evening")

    def _betting_offer(self, offer: Offer) -> Offer:
        """One that is named for a spot places a bet there, and its last blank is the amount."""
        chip = str(self._moment.evening.chip // DOLLAR)
        amount = [blank._replace(default=chip) for blank in offer.blanks[-1:]]
        why = offer.closed if self._course.allows(offer.verb) else only(self._course)
        why = why or (_ONE_BET if self._moment.stake else "")
        return offer._replace(timer=0, closed=why, blanks=(*offer.blanks[:-1], *amount))


def with_offer_to_end(options: Options, why: str) -> Options:
    """The offer comes first, so that Enter takes it. Whoever would rather play on still can."""
    return options._replace(offers=(Offer(END, "End it now"), *options.offers), prompt=why)


def only(course: Course) -> str:
    return f"This table takes bets only on {listed(course.spots)}."


@lru_cache(maxsize=8)
def _pass_key(evening: Evening) -> str:
    """One key for the whole evening, which bets at none of its tables, so that it is always safe."""
    taken = set()
    for course in evening.courses:
        options = TableState.new(course.listing, course.rules, "keys").options
        taken |= {course.listing.game.reversal.key, *(it.key for it in options.offers if it.verb != PASS)}
        taken |= {key for spot in options.spots for key in (spot.key, spot.copper_key)}
    return next((key for key in _PASS_KEYS if key not in taken), "")


def _other_offer(offer: Offer) -> Offer:
    barred = f"You make just one bet a round in an evening, so '{offer.verb}' is not allowed."
    return offer._replace(timer=0, closed=barred if offer.floor_only else offer.closed)


def _if_covered(offer: Offer, host: TableHost) -> Offer:
    """Close a way to play on that would raise the stake by more than is left."""
    if not (offer.closed or offer.blanks):
        try:
            host._replace(policy=Policy()).play(Move(offer.verb))
        except ShortOfMoney:
            return offer._replace(closed="You do not have enough money for that.")
    return offer
