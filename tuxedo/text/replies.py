"""The table in plain lines, for a person or a screen reader, and as JSON for a script."""

import re
from typing import Any

from tuxedo.engine import announcements
from tuxedo.engine.coach import percent
from tuxedo.engine.seat import Seat, cardcount
from tuxedo.kit import Odds, Offer, Spot, Worth, money
from tuxedo.kit.events import Finished, Shuffled
from tuxedo.kit.refusal import listed
from tuxedo.session import summary
from tuxedo.session.session import Played, Session

GREETING = "Welcome to Tuxedo, a casino for play money. Type help for the commands, or quit to leave."
_EVERYWHERE = """\
again                    put back the bets just decided
demo ROUNDS [peekaboo]   let the computer play
odds, count              what each bet is worth; the unseen cards
look, rules              this table as it stands; how it is played
buy AMOUNT               buy $1 to $30,000 of play money
table NAME, tables       go to another table; list them
help, quit               list these commands; leave"""


def lobby(session: Session) -> list[str]:
    lines = []
    for number, (_, table) in enumerate(session.catalog.listings(), 1):
        riding = session.books.riding(table.id)
        lines.append(
            f"{number:3}  {table.id:15} {table.blurb}{f' ({money(riding)} riding)' if riding else ''}"
        )
    lines += [f"     {name} is unavailable. {reason}" for name, reason in session.catalog.unavailable()]
    return [*lines, f"Pot {money(session.books.pot, exact=True)}. Choose a table by its name or number."]


def welcome(session: Session) -> list[str]:
    seat = session.seat
    lines = [f"{seat.view.table.name}. {seat.view.table.blurb}", *table(session)]
    if not seat.options.prompt:
        spots = _open_spots(seat)
        lines += [f"You may bet on {_spots_in_words(spots)}."] if len(spots) > 1 else []
        lines.append(_what_now(seat))
    return [*lines, "Type rules for how it is played, or help for the commands."]


def table(session: Session) -> list[str]:
    cards = _cards(session.seat)
    return [*([cards] if cards else []), *session.seat.description(), *status(session)]


def events(played: Played) -> list[str]:
    lines, told = [], ""
    for remark in announcements.remarks(*played):
        cards = _spoken(remark.cards)
        if cards != told and (remark.ends_round or cards != _cards(played.before)):
            lines.append(told := cards)
        lines.append(f"{remark.headline}. {remark.sentence}".strip())
    if any(type(event) is Shuffled for event in played.events):
        lines.append("The cards are shuffled.")
    return [line for line in lines if line]


def played(session: Session, move: Played) -> list[str]:
    seat, lines = session.seat, events(move)
    finished = any(type(event) is Finished for event in move.events)
    if not finished and _cards(seat) != _cards(move.before):
        lines.append(_cards(seat))
    if seat.description() != move.before.description():
        lines += seat.description()
    return [*filter(None, lines), *status(session)]


def status(session: Session) -> list[str]:
    seat = session.seat
    options, view = seat.options, seat.view
    purses = [f"{name} {money(cents, options.unit)}" for name, cents in view.purses.items()]
    held = "; ".join(purses) or f"Pot {money(session.books.pot, exact=True)}"
    down = f" Down: {announcements.stakes_in_words(view.stakes, options)}." if view.stakes else ""
    return [
        f"{held}.{down}",
        *([f"{options.prompt.rstrip('.?')}. {_what_now(seat)}"] if options.prompt else []),
    ]


def help_lines(session: Session) -> list[str]:
    lines = []
    if session.seated:
        options = session.seat.options
        if spots := [spot for spot in options.spots if not spot.closed]:
            copper = " [copper]" if any(spot.copper for spot in spots) else ""
            lines += [f"{'bet SPOT AMOUNT' + copper:24} on {_spots_in_words(spots)}"]
            lines += [f"{'remove SPOT, remove all':24} take bets back"]
        lines += [f"{_usage(offer):24} {_meaning(offer)}" for offer in options.offers]
        again = ", repeating the last bet if none is down" if options.offers[0].needs_bet else ""
        if not options.offers[0].deliberate:
            lines += [f"{'an empty line':24} {options.offers[0].verb}{again}"]
    return [*lines, *_EVERYWHERE.splitlines()]


def farewell(session: Session) -> list[str]:
    visit = [f"{label:16}{figure:>18}" for label, figure in summary.visit_lines(session)]
    banks = [
        f"  {name:14}{figure:>18}"
        for name, figure in summary.bank_lines(session.catalog, session.books.banks)
    ]
    return [*visit, "House banks", *banks, "Good night."]


def odds(offered: Odds) -> list[str]:
    """Bets that are worth the same share a line, since faro alone has nearly fifty."""
    alike: dict[str, list[str]] = {}
    for bet in offered.bets:
        alike.setdefault(_figures(bet), []).append(bet.label)
    return [*(f"{'; '.join(labels)}: {figures}" for figures, labels in alike.items()), offered.advice]


def worth_as_json(bet: Worth) -> dict[str, Any]:
    known = {"win": bet.win, "lose": bet.lose, "error": bet.error, "copper": bet.copper or None}
    exact = {"spot": bet.spot, "label": bet.label, "expected": bet.expected, "exact": bet.error is None}
    return dict(bet.given) | exact | {key: value for key, value in known.items() if value is not None}


def state_as_json(session: Session) -> dict[str, Any]:
    books = session.books
    if not session.seated:
        return {"pot_cents": books.pot, "staked_cents": 0, "count": None, "moves": []}
    seat = session.seat
    return {
        "table": seat.view.table.id,
        "pot_cents": books.pot,
        "staked_cents": seat.staked(),
        "net_cents": books.net,
        "count": None if seat.options.blind else cardcount(seat.view),
        "moves": sorted(offer.verb for offer in seat.open_offers()),
        "stakes": [stake._asdict() for stake in seat.view.stakes],
        "piles": {pile: [card and str(card) for card in cards] for pile, cards in seat.view.piles.items()},
        "purses": dict(seat.view.purses),
    }


def _figures(bet: Worth) -> str:
    error = "" if bet.error is None else f" (an estimate, give or take {bet.error:.2%})"
    chances = "" if bet.win is None or bet.lose is None else f", wins {bet.win:.2%}, loses {bet.lose:.2%}"
    return f"{percent(bet.expected)}{error}{chances}"


def _cards(seat: Seat) -> str:
    return _spoken(announcements.cards_in_words(seat.view))


def _spoken(cards: str) -> str:
    """A screen reader passes over `??` in silence."""
    return re.sub(r"\?\?( \?\?)*", "face down", cards)


def _open_spots(seat: Seat) -> list[Spot]:
    return [] if seat.options.locked else [spot for spot in seat.options.spots if not spot.closed]


def _spots_in_words(spots: list[Spot]) -> str:
    plain = [spot.name for spot in spots if "-" not in spot.name]
    joined = [spot.name for spot in spots if "-" in spot.name]
    return listed(plain + ([f"a combination such as {joined[0]}"] if len(joined) > 3 else joined))


def _usage(offer: Offer) -> str:
    return " ".join([offer.verb, *(blank.name.upper() for blank in offer.blanks)])


def _example(offer: Offer) -> str:
    return " ".join([offer.verb, *(blank.default or blank.name.upper() for blank in offer.blanks)])


def _meaning(offer: Offer) -> str:
    return offer.closed or (f"as in: {_example(offer)}" if offer.blanks else offer.label.lower())


def _what_now(seat: Seat) -> str:
    """Lines that the table would take just now."""
    examples = [_example(offer) for offer in seat.open_offers()]
    if (spots := _open_spots(seat)) and not seat.view.stakes:
        then = [offer.verb for offer in seat.options.offers if offer.needs_bet and not offer.closed]
        examples.insert(0, " and then ".join([f"bet {spots[0].name} 10", *then[:1]]))
    *most, last = examples or ["help"]
    return f"Try: {', '.join([*most, f'or {last}']) if most else last}."
