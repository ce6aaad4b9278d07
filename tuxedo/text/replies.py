"""The table in plain lines, for a person or a screen reader."""

from collections.abc import Sequence
from functools import reduce

from tuxedo.engine import aloud
from tuxedo.engine.announcements import announce, cards_in_words, piles_on_show, stakes_in_words
from tuxedo.engine.betting import spots_in_words
from tuxedo.engine.figures import Labelled, bank_lines, cardcount, labels_by, percent
from tuxedo.engine.seat import Played, Seat
from tuxedo.kit import POT, RANKS, Feat, Odds, Worth, money
from tuxedo.kit.events import Dealt, Event, Lifted, Moved, Revealed
from tuxedo.kit.reducer import replay
from tuxedo.kit.table import Piles
from tuxedo.session.session import Session
from tuxedo.text.plain.offers import example

GREETING = "Welcome to Tuxedo, a casino for play money. Type help for the commands, or quit to leave."
EXAMPLE = 10
_FAREWELL_WIDTH = 34
_NUMBERS_HEARD = 20


def lobby(session: Session) -> list[str]:
    lines = []
    for number, (_, table) in enumerate(session.catalog.listings(), 1):
        riding = session.books.riding(table.id)
        note = f" ({money(riding)} riding)" if riding else ""
        name = f"{number}, {table.name}." if session.settings.spoken else f"{number:3}  {table.id:15}"
        lines.append(f"{name} {table.blurb}{note}")
    lines += [f"     {name} is unavailable. {reason}" for name, reason in session.catalog.unavailable()]
    return [*lines, f"Pot {money(session.books.pot, exact=True)}. Choose a table by its name or number."]


def welcome(session: Session) -> list[str]:
    seat = session.seat
    lines = [f"{seat.view.table.name}. {seat.view.table.blurb}", *table(session), *how_to_begin(seat)]
    return [*lines, "Type rules for how it is played, or help for the commands."]


def how_to_begin(seat: Seat, dollars: int = EXAMPLE) -> list[str]:
    if seat.options.prompt:
        return []
    spots = seat.open_spots()
    return [
        *([f"You may bet on {spots_in_words(spots)}."] if len(spots) > 1 else []),
        _what_now(seat, dollars),
    ]


def table(session: Session) -> list[str]:
    return [*layout(session.seat, session.settings.spoken), *status(session)]


def layout(seat: Seat, spoken: bool) -> list[str]:
    cards = aloud.piles(piles_on_show(seat)) if spoken else _cards(seat)
    return [*([cards] if cards else []), *seat.description(spoken)]


def count(seat: Seat, spoken: bool) -> list[str]:
    if not seat.view.table.decks:
        return [f"{seat.game.name} has no cards to count."]
    if spoken:
        return [aloud.count(seat.view)]
    unseen = ", ".join(f"{rank}: {left}" for rank, left in zip(RANKS, seat.view.counts(), strict=True))
    return [f"Count {cardcount(seat.view)}", f"Unseen {unseen}"]


def events(played: Played, spoken: bool) -> list[str]:
    if spoken:
        return _heard(played)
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
    return [*changes(move, session.seat, session.settings.spoken), *status(session)]


def changes(move: Played, seat: Seat, spoken: bool) -> list[str]:
    """What a move did, which left the table as `seat`. The ear is spared what it has heard."""
    lines, was, now = events(move, spoken), move.before.description(spoken), seat.description(spoken)
    if lifted := [event.stake for event in move.events if isinstance(event, Lifted)]:
        only = len(lifted) == len(move.events)  # As when opposite bets cancel.
        lines += [f"Taken back: {stakes_in_words(lifted, move.before.options)}."] * only
    if not (spoken or move.ends_round) and _cards(seat) != _cards(move.before):
        lines.append(_cards(seat))
    if now != was:
        lines += [line for line in now if not (spoken and line in was)]
    return list(filter(None, lines))


def trophies(won: list[Feat]) -> list[str]:
    return [f"A trophy: {feat.name}. {feat.description}" for feat in won]


def status(session: Session) -> list[str]:
    if not session.seated:
        return [f"Pot {money(session.books.pot, exact=True)}."]
    seat = session.seat
    options, view = seat.options, seat.view
    purses = [f"{name} {money(cents, options.unit)}" for name, cents in view.purses.items()]
    pot = [f"Pot {money(session.books.pot, exact=True)}"] if options.purse == POT else []
    held = "; ".join([*pot, *purses])
    down = f" Down: {stakes_in_words(view.stakes, options)}." if view.stakes else ""
    return [f"{held}.{down}", *question(seat)]


def question(seat: Seat, dollars: int = EXAMPLE) -> list[str]:
    """What the table is asking, and what an empty line would stake."""
    prompt, again = seat.options.prompt, seat.enter_stakes()
    asked = [f"{prompt.rstrip('.?')}. {_what_now(seat, dollars)}"] if prompt else []
    return [*asked, f"An empty line bets {stakes_in_words(again, seat.options)}."] if again else asked


def farewell(session: Session) -> list[str]:
    best, visit = session.visit.best_moment, session.visit.lines(session.books)
    banks = [(f"  {name}", figure) for name, figure in bank_lines(session.catalog, session.books.banks)]
    width = max(_FAREWELL_WIDTH, *(len(f"{label}  {figure.text}") for label, figure in [*visit, *banks]))

    def aligned(lines: Labelled) -> list[str]:
        if session.settings.spoken:
            return [aloud.prose(f"{label}: {figure.text}.") for label, figure in lines]
        return [label + figure.text.rjust(width - len(label)) for label, figure in lines]

    return [
        *aligned(visit),
        "House banks",
        *aligned(banks),
        *filter(None, [session.visit.outcome.text, best and f"Your best moment: {best}"]),
        "Good night.",
    ]


def odds(offered: Odds) -> list[str]:
    alike = labels_by((_figures(bet), bet.label) for bet in offered.bets)
    return [*(f"{'; '.join(labels)}: {figures}" for figures, labels in alike.items()), offered.advice]


def _figures(bet: Worth) -> str:
    error = "" if bet.error is None else f" (an estimate, give or take {bet.error:.2%})"
    chances = "" if bet.win is None or bet.lose is None else f", wins {bet.win:.2%}, loses {bet.lose:.2%}"
    return f"{percent(bet.expected)}{error}{chances}"


def _cards(seat: Seat) -> str:
    return cards_in_words(piles_on_show(seat))


def _heard(played: Played) -> list[str]:
    """Each pile is said when cards come to it, and not again."""
    lines, since, shuffles = [], 0, set()
    for said in announce(played):
        if said.kind == "shuffle":
            shuffles.add(aloud.announcement(said))
            continue
        drawn = aloud.drawn(said.drawn) if len(said.drawn) <= _NUMBERS_HEARD else ""
        lines += [
            _new_cards(said.piles, played.events[since : said.at]),
            drawn,
            f"{said.headline}. {said.sentence}".strip(),
        ]
        since = said.at
    lying = reduce(replay, played.events, played.before.view).piles
    return list(filter(None, [*lines, *shuffles, _new_cards(lying, played.events[since:])]))


def _new_cards(piles: Piles, events: Sequence[Event]) -> str:
    touched = {event.pile for event in events if isinstance(event, Dealt | Revealed)}
    touched |= {event.target for event in events if isinstance(event, Moved)}
    return aloud.piles({pile: cards for pile, cards in piles.items() if pile in touched})


def _what_now(seat: Seat, dollars: int) -> str:
    """Lines that the table would take just now."""
    examples = [example(offer) for offer in seat.open_offers()]
    if (spots := seat.open_spots()) and not seat.view.stakes:
        then = [offer.verb for offer in seat.options.offers if offer.needs_bet and not offer.closed]
        examples.insert(0, " and then ".join([f"bet {spots[0].name} {dollars}", *then[:1]]))
    *most, last = examples or ["help"]
    return f"Try: {', '.join([*most, f'or {last}']) if most else last}."
