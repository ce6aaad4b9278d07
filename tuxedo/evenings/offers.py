"""A table's options as an evening narrows them."""

from tuxedo.engine.seat import Seat
from tuxedo.evenings.evening import Course, Evening
from tuxedo.kit import Offer, Options, Spot
from tuxedo.kit.cents import BET_LIMIT, DOLLAR
from tuxedo.kit.refusal import listed

PASS = "pass"
OVER = "The evening is over."
COURSE_OVER = "This course is over."
_PASS_KEYS = "PSNZYWU"


def narrowed(seat: Seat, evening: Evening, course: Course, may_pass: bool) -> Options:
    """One bet, on the course's spots and within the evening's limit, or a pass. There is no clock."""
    options = seat.options
    spots = tuple(_spot(spot, evening, course) for spot in options.spots)
    names = {spot.name for spot in spots}
    offers = [
        _betting_offer(offer, evening, course) if offer.verb in names else _other_offer(offer)
        for offer in options.offers
        if not (may_pass and offer.verb == PASS)
    ]
    if may_pass:
        # Else Enter would sit a round out, where the player means to repeat a bet.
        offers[0] = offers[0]._replace(needs_bet=offers[0].needs_bet or bool(seat.open_spots()))
        taken = {seat.game.reversal.key, *(offer.key for offer in offers)}
        taken |= {key for spot in spots for key in (spot.key, spot.copper_key)}
        offers.append(Offer(PASS, "Pass", next((key for key in _PASS_KEYS if key not in taken), "")))
    return options._replace(spots=spots, offers=tuple(offers), rules_fixed=True)


def closed(options: Options, why: str = OVER) -> Options:
    offers = tuple(offer._replace(closed=why) for offer in options.offers)
    return options._replace(offers=offers, locked=why, prompt="")


def only(course: Course) -> str:
    return f"This course takes bets only on {listed(course.spots)}."


def _spot(spot: Spot, evening: Evening, course: Course) -> Spot:
    # The evening's limit takes the place of the house's usual one, but not of a lower one in the rules.
    limit = evening.limit if spot.limit >= BET_LIMIT else min(spot.limit, evening.limit)
    why = spot.closed if course.allows(spot.name) else only(course)
    return spot._replace(limit=limit - limit % evening.chip or limit, closed=why, group="evening")


def _betting_offer(offer: Offer, evening: Evening, course: Course) -> Offer:
    """One that is named for a spot places a bet there, and its last blank is the amount."""
    amount = [blank._replace(default=str(evening.chip // DOLLAR)) for blank in offer.blanks[-1:]]
    why = offer.closed if course.allows(offer.verb) else only(course)
    return offer._replace(timer=0, closed=why, blanks=(*offer.blanks[:-1], *amount))


def _other_offer(offer: Offer) -> Offer:
    barred = f"An evening takes one plain bet a round, so it has no '{offer.verb}'."
    return offer._replace(timer=0, closed=barred if offer.floor_only else offer.closed)
