"""The table in plain lines, for a person or a screen reader."""

from tuxedo.engine.announcements import announce, cards_in_words, piles_on_show, stakes_in_words
from tuxedo.engine.betting import spots_in_words
from tuxedo.engine.figures import Labelled, bank_lines, percent
from tuxedo.engine.seat import Played, Seat
from tuxedo.kit import POT, Feat, Odds, Offer, Worth, money
from tuxedo.session.session import Session

GREETING = "Welcome to Tuxedo, a casino for play money. Type help for the commands, or quit to leave."
_EXAMPLE = 10
_FAREWELL_WIDTH = 34
_EVERYWHERE = """\
again (or rebet)         put back the bets just decided
double, undo, clear      double the bets; undo their last change; take them all back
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
        note = f" ({money(riding)} riding)" if riding else ""
        lines.append(f"{number:3}  {table.id:15} {table.blurb}{note}")
    lines += [f"     {name} is unavailable. {reason}" for name, reason in session.catalog.unavailable()]
    return [*lines, f"Pot {money(session.books.pot, exact=True)}. Choose a table by its name or number."]


def welcome(session: Session) -> list[str]:
    seat = session.seat
    lines = [f"{seat.view.table.name}. {seat.view.table.blurb}", *table(session), *how_to_begin(seat)]
    return [*lines, "Type rules for how it is played, or help for the commands."]


def how_to_begin(seat: Seat, dollars: int = _EXAMPLE) -> list[str]:
    if seat.options.prompt:
        return []
    spots = seat.open_spots()
    return [
        *([f"You may bet on {spots_in_words(spots)}."] if len(spots) > 1 else []),
        _what_now(seat, dollars),
    ]


def table(session: Session) -> list[str]:
    return [*layout(session.seat), *status(session)]


def layout(seat: Seat) -> list[str]:
    cards = _cards(seat)
    return [*([cards] if cards else []), *seat.description()]


def events(played: Played) -> list[str]:
    lines, told = [], ""
    stream = list(announce(played))
    for said in stream:
        if said.kind == "shuffle":
            continue
        if said.cards != told and (said.kind == "result" or said.cards != _cards(played.before)):
            lines.append(told := said.cards)
        lines.append(f"{said.headline}. {said.sentence}".strip())
    shuffles = {f"{said.headline}." for said in stream if said.kind == "shuffle"}
    return [*filter(None, lines), *shuffles]


def played(session: Session, move: Played) -> list[str]:
    return [*changes(move, session.seat), *status(session)]


def changes(move: Played, seat: Seat) -> list[str]:
    """What a move did, which left the table as `seat`."""
    lines = events(move)
    if not move.ends_round and _cards(seat) != _cards(move.before):
        lines.append(_cards(seat))
    if seat.description() != move.before.description():
        lines += seat.description()
    return list(filter(None, lines))


def trophies(won: list[Feat]) -> list[str]:
    return [f"A trophy: {feat.name}. {feat.description}" for feat in won]


def status(session: Session) -> list[str]:
    seat = session.seat
    options, view = seat.options, seat.view
    purses = [f"{name} {money(cents, options.unit)}" for name, cents in view.purses.items()]
    pot = [f"Pot {money(session.books.pot, exact=True)}"] if options.purse == POT else []
    held = "; ".join([*pot, *purses])
    down = f" Down: {stakes_in_words(view.stakes, options)}." if view.stakes else ""
    return [f"{held}.{down}", *question(seat)]


def question(seat: Seat, dollars: int = _EXAMPLE) -> list[str]:
    """What the table is asking, and what an empty line would stake."""
    prompt, again = seat.options.prompt, seat.enter_stakes()
    asked = [f"{prompt.rstrip('.?')}. {_what_now(seat, dollars)}"] if prompt else []
    return [*asked, f"An empty line bets {stakes_in_words(again, seat.options)}."] if again else asked


def help_lines(session: Session) -> list[str]:
    return [*(moves_help(session.seat) if session.seated else []), *_EVERYWHERE.splitlines()]


def moves_help(seat: Seat) -> list[str]:
    lines, options = [], seat.options
    if spots := [spot for spot in options.spots if not spot.closed]:
        reverse = f" [{seat.game.reversal.word}]" if any(spot.copper for spot in spots) else ""
        lines += [f"{'bet SPOT AMOUNT' + reverse:24} on {spots_in_words(spots)}"]
        lines += [f"{'remove SPOT, remove all':24} take bets back"]
    lines += [f"{_usage(offer):24} {_meaning(offer)}" for offer in options.offers]
    again = ", repeating the last bet if none is down" if options.offers[0].needs_bet else ""
    if not options.offers[0].deliberate:
        lines += [f"{'an empty line':24} {options.offers[0].verb}{again}"]
    return lines


def farewell(session: Session) -> list[str]:
    best, visit = session.visit.best_moment, session.visit.lines(session.books)
    banks = [(f"  {name}", figure) for name, figure in bank_lines(session.catalog, session.books.banks)]
    width = max(_FAREWELL_WIDTH, *(len(f"{label}  {figure.text}") for label, figure in [*visit, *banks]))

    def aligned(lines: Labelled) -> list[str]:
        return [label + figure.text.rjust(width - len(label)) for label, figure in lines]

    return [
        *aligned(visit),
        "House banks",
        *aligned(banks),
        *filter(None, [session.visit.outcome.text, best and f"Your best moment: {best}"]),
        "Good night.",
    ]


def odds(offered: Odds) -> list[str]:
    """Bets that are worth the same share a line, since a table may have dozens."""
    alike: dict[str, list[str]] = {}
    for bet in offered.bets:
        alike.setdefault(_figures(bet), []).append(bet.label)
    return [*(f"{'; '.join(labels)}: {figures}" for figures, labels in alike.items()), offered.advice]


def _figures(bet: Worth) -> str:
    error = "" if bet.error is None else f" (an estimate, give or take {bet.error:.2%})"
    chances = "" if bet.win is None or bet.lose is None else f", wins {bet.win:.2%}, loses {bet.lose:.2%}"
    return f"{percent(bet.expected)}{error}{chances}"


def _cards(seat: Seat) -> str:
    return cards_in_words(piles_on_show(seat))


def _usage(offer: Offer) -> str:
    return " ".join([offer.verb, *(blank.name.upper() for blank in offer.blanks)])


def _example(offer: Offer) -> str:
    return " ".join([offer.verb, *(blank.default or blank.name.upper() for blank in offer.blanks)])


def _meaning(offer: Offer) -> str:
    return offer.closed or (f"as in: {_example(offer)}" if offer.blanks else offer.label.lower())


def _what_now(seat: Seat, dollars: int) -> str:
    """Lines that the table would take just now."""
    examples = [_example(offer) for offer in seat.open_offers()]
    if (spots := seat.open_spots()) and not seat.view.stakes:
        then = [offer.verb for offer in seat.options.offers if offer.needs_bet and not offer.closed]
        examples.insert(0, " and then ".join([f"bet {spots[0].name} {dollars}", *then[:1]]))
    *most, last = examples or ["help"]
    return f"Try: {', '.join([*most, f'or {last}']) if most else last}."
