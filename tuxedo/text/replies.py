"""The table in plain lines, for a person or a screen reader."""

from collections.abc import Sequence
from functools import reduce

from tuxedo.analysis.ledger import Ledger
from tuxedo.client import aloud
from tuxedo.client.announcements import announce, cards_in_words, piles_on_show, stakes_in_words
from tuxedo.client.snapshot import Snapshot, Update, is_anothers_bet
from tuxedo.engine.betting import spots_in_words
from tuxedo.engine.figures import Labelled, bank_lines, cardcount, labels_by, likelihood, percent
from tuxedo.kit import POT, RANKS, Feat, Message, Move, Odds, Worth, joined, money, sentences
from tuxedo.kit.events import Dealt, Event, Lifted, Moved, Revealed
from tuxedo.kit.reducer import replay
from tuxedo.kit.table import Piles
from tuxedo.session.session import Session
from tuxedo.text.plain.offers import example

EXAMPLE = 10
_FAREWELL_WIDTH = 34
_NUMBERS_HEARD = 20
_RECENT_ROUNDS = 5


def welcome(session: Session) -> list[str]:
    snapshot = session.snapshot
    where = f"{snapshot.view.table.name}. {snapshot.view.table.blurb}"
    more = "Type rules for how it is played, or help for the commands."
    return [where, *table(session), *how_to_begin(snapshot), more]


def how_to_begin(snapshot: Snapshot, dollars: int = EXAMPLE) -> list[str]:
    if snapshot.options.prompt:
        return []
    spots = snapshot.open_spots()
    choice = [Message("You may bet on {}.", spots_in_words(spots))] if len(spots) > 1 else []
    return [*choice, _what_now(snapshot, dollars)]


def table(session: Session) -> list[str]:
    return [*layout(session.snapshot, session.settings.spoken), *status(session)]


def layout(snapshot: Snapshot, spoken: bool) -> list[str]:
    cards = aloud.piles(piles_on_show(snapshot)) if spoken else _cards(snapshot)
    return [*([cards] if cards else []), *_described(snapshot, spoken)]


def _described(snapshot: Snapshot, spoken: bool) -> Sequence[str]:
    return aloud.recital(snapshot) if spoken else snapshot.description


def count(snapshot: Snapshot, spoken: bool) -> list[str]:
    if not snapshot.view.table.decks:
        return [f"{snapshot.game.name} has no cards to count."]
    if spoken:
        return [aloud.count(snapshot.view)]
    unseen = ", ".join(f"{rank}: {left}" for rank, left in zip(RANKS, snapshot.view.counts(), strict=True))
    return [f"Count {cardcount(snapshot.view)}", f"Unseen {unseen}"]


def events(update: Update, spoken: bool) -> list[str]:
    if spoken:
        return _heard(update)
    lines, told = [], ""
    stream = list(announce(update.before.view, update.before.options, update.events))
    for said in stream:
        if said.kind == "shuffle":
            continue
        if said.cards != told and (said.kind == "result" or said.cards != _cards(update.before)):
            lines.append(told := said.cards)
        lines.append(said.words)
    shuffles = {said.words for said in stream if said.kind == "shuffle"}
    return [*filter(None, lines), *shuffles]


def changes(move: Update, spoken: bool) -> list[str]:
    """What a move did. The ear is spared what it has heard."""
    snapshot, lines = move.after, events(move, spoken)
    was, now = _described(move.before, spoken), _described(snapshot, spoken)
    own = [event for event in move.events if not is_anothers_bet(snapshot.view, snapshot.options, event)]
    if lifted := [event.stake for event in own if isinstance(event, Lifted)]:
        only = len(lifted) == len(own)  # As when opposite bets cancel.
        lines += [Message("Taken back: {}.", stakes_in_words(lifted, move.before.options))] * only
    if not (spoken or move.ends_round) and _cards(snapshot) != _cards(move.before):
        lines.append(_cards(snapshot))
    if now != was:
        lines += [line for line in now if not (spoken and line in was)]
    return list(filter(None, lines))


def trophies(won: list[Feat]) -> list[str]:
    return [f"A trophy: {feat.name}. {feat.description}" for feat in won]


def status(session: Session) -> list[str]:
    if not session.seated:
        return [f"Pot {money(session.books.pot, exact=True)}."]
    snapshot = session.snapshot
    options = snapshot.options
    purses = [f"{name} {money(cents, options.unit)}" for name, cents in snapshot.purses.items()]
    pot = [f"Pot {money(session.books.pot, exact=True)}"] if options.purse == POT else []
    held = "; ".join([*pot, *purses])
    return [sentences(held, bets_down(snapshot)), *question(snapshot)]


def bets_down(snapshot: Snapshot) -> str:
    return "Down: " + stakes_in_words(snapshot.stakes, snapshot.options) if snapshot.stakes else ""


def question(snapshot: Snapshot, dollars: int = EXAMPLE) -> list[str]:
    """What the table is asking, and what an empty line would stake."""
    prompt, again = snapshot.options.prompt, snapshot.enter_stakes
    asked: list[str] = [sentences(prompt, _what_now(snapshot, dollars))] if prompt else []
    staked = stakes_in_words(again, snapshot.options)
    return [*asked, Message("An empty line bets {}.", staked)] if again else asked


def ledger(session: Session) -> list[str]:
    books, book = session.books, Ledger(session.rounds())
    sums = money(books.pot), money(books.bought), money(books.net, signed=True)
    lines: list[str] = [Message("Pot {}, bought {}, net {}.", *sums)]
    if not book.games:
        return [*lines, *(book.problems or ["No rounds are on record yet."])]
    for name, figures in book.rows(session.catalog):
        rounds, demo, played, net, expected, luck = (figure.text for figure in figures)
        in_demo = f" ({demo} in demo)" if demo != "0" else ""
        judged = Message(", expected {}, luck {}", expected, luck) if luck else ""
        count = f"{rounds} round{'s' * (rounds != '1')}{in_demo}"
        lines.append(Message("{}: {}, {} played, net {}{}.", name, count, played, net, judged))
    lines += [
        book.caveat(session.catalog),
        sentences(*(f"{label} " + figure.text for label, figure in book.records)),
        *book.problems,
    ]
    if book.net != books.net:
        net = money(book.net, signed=True)
        lines.append(Message("The rounds on record add up to {}, which is not the net.", net))
    lines.append("The latest rounds, oldest first:")
    for entry in list(book.recent)[-_RECENT_ROUNDS:]:
        who = f" ({entry.player})" if entry.demo else ""
        lines.append(f"At {entry.table}{who}: {entry.words}")
    return lines


def farewell(session: Session) -> list[str]:
    best, visit = session.visit.best_moment, session.visit.lines(session.books)
    banks = [(f"  {name}", figure) for name, figure in bank_lines(session.catalog, session.books.banks)]
    width = max(_FAREWELL_WIDTH, *(len(f"{label}  {figure.text}") for label, figure in [*visit, *banks]))

    def aligned(lines: Labelled) -> list[str]:
        if session.settings.spoken:
            return [Message("{}: {}.", label, figure.text) for label, figure in lines]
        return [label + figure.text.rjust(width - len(label)) for label, figure in lines]

    return [
        *aligned(visit),
        "House banks",
        *aligned(banks),
        *filter(None, [session.visit.outcome.text, best and "Your best moment: " + best]),
        "Good night.",
    ]


def odds(offered: Odds) -> list[str]:
    alike = labels_by((_figures(bet), bet.label) for bet in offered.bets)
    lines = [Message("{}: {}", joined(labels, "; "), figures) for figures, labels in alike.items()]
    return [*lines, offered.advice]


def _figures(bet: Worth) -> str:
    error = "" if bet.error is None else f" (an estimate, give or take {bet.error:.2%})"
    if bet.win is None or bet.lose is None:
        return percent(bet.expected) + error
    return percent(bet.expected) + f"{error}, wins {likelihood(bet.win, 2)}, loses {likelihood(bet.lose, 2)}"


def _cards(snapshot: Snapshot) -> str:
    return cards_in_words(piles_on_show(snapshot))


def _heard(update: Update) -> list[str]:
    """Each pile is said when cards come to it, and not again."""
    lines, since, shuffles = [], 0, set()
    for said in announce(update.before.view, update.before.options, update.events):
        if said.kind == "shuffle":
            shuffles.add(said.words)
            continue
        drawn = aloud.drawn(said.drawn, said.rolled) if len(said.drawn) <= _NUMBERS_HEARD else ""
        lines += [_new_cards(said.piles, update.events[since : said.at]), drawn, said.words]
        since = said.at
    lying = reduce(replay, update.events, update.before.view).piles
    return list(filter(None, [*lines, *shuffles, _new_cards(lying, update.events[since:])]))


def _new_cards(piles: Piles, events: Sequence[Event]) -> str:
    touched = {event.pile for event in events if isinstance(event, Dealt | Revealed)}
    touched |= {event.target for event in events if isinstance(event, Moved)}
    return aloud.piles({pile: cards for pile, cards in piles.items() if pile in touched})


def _what_now(snapshot: Snapshot, dollars: int) -> str:
    """Lines that the table would take just now."""
    examples = [example(offer) for offer in snapshot.open_offers()]
    if (spots := snapshot.open_spots()) and not snapshot.stakes:
        then = [offer.verb for offer in snapshot.options.offers if offer.needs_bet and not offer.closed]
        examples.insert(0, joined([Move.bet(spots[0].name, dollars).line, *then[:1]], " and then "))
    *most, last = examples or ["help"]
    return Message("Try: {}.", joined([*most, "or " + last], ", ") if most else last)
