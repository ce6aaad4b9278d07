"""Ways for a test of the rules to stack a shoe and to see what happened."""

from collections import Counter

from support import CATALOG, announced, play, practice
from tuxedo.engine.figures import cardcount
from tuxedo.kit import RANKS, Move, Refusal
from tuxedo.session.session import Session

NEW_POT = 5_000_00


def suited(ranks):
    """`K 5 K` as `KS 5S KH`: each rank goes round the suits, and a card with a suit is left as it is."""
    used = Counter()
    cards = []
    for word in ranks.split():
        cards.append(word + "SHDC"[used[word] % 4] if word in RANKS else word)
        used[word] += 1
    return " ".join(cards)


def gain(session):
    """The cents won so far, counting riding bets as the player's."""
    return session.books.pot + sum(map(session.books.riding, session.books.tables)) - session.books.bought


def stakes(session):
    """The dollars on each spot, a coppered bet negative."""
    return {bet.spot: bet.cents / (-100 if bet.copper else 100) for bet in session.host.table.view.stakes}


def pile(session, name):
    """A pile's ranks, with `?` for a card face down."""
    return " ".join(RANKS[card.rank - 1] if card else "?" for card in session.host.table.view.piles[name])


def verbs(session):
    return {offer.verb for offer in session.host.table.open_offers()}


def count(session):
    return cardcount(session.host.table.view)


def unseen(session):
    return sum(session.host.table.view.counts())


def said(session, verb="deal"):
    """Make a move, and give the croupier's last headline and sentence."""
    *_, last = (it for it in announced(session.play(Move(verb))) if it.kind != "shuffle")
    return last.headline, last.sentence


def refusal(session, line):
    """Why a line is refused. It must be, and must change nothing."""
    before = session.books, session.host.table
    try:
        play(session, line)
    except Refusal as reason:
        assert (session.books, session.host.table) == before
        return str(reason)
    raise AssertionError(f"{line!r} was accepted")


def near_the_end(table, ranks):
    """A house whose shoe has been dealt down to just these cards, in this order."""
    session = practice(table)
    record = session.books.tables[table]
    last = suited(ranks).split()
    seen = Counter(record["undealt"].split()) - Counter(last)
    dealt_down = {**record, "undealt": " ".join(last), "seen": " ".join(seen.elements())}
    later = Session(CATALOG, session.preferences, seed=1)
    later.books = session.books._replace(tables={table: dealt_down})
    later.sit(table)
    assert not later.notices
    return later


def with_pot(session, cents):
    """As if the player had edited the save."""
    session.books = session.books._replace(pot=cents).balanced()
    return session
