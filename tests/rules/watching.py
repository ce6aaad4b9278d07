"""Ways for a test of the rules to stack a shoe and to see what happened."""

from collections import Counter

from support import CATALOG, play, practice
from tuxedo.house.croupier import remarks
from tuxedo.house.house import House
from tuxedo.house.seat import cardcount
from tuxedo.kit import RANKS, Move, Refusal

NEW_POT = 5_000_00


def suited(ranks):
    """`K 5 K` as `KS 5S KH`: each rank goes round the suits, and a card with a suit is left as it is."""
    used = Counter()
    cards = []
    for word in ranks.split():
        cards.append(word + "SHDC"[used[word] % 4] if word in RANKS else word)
        used[word] += 1
    return " ".join(cards)


def gain(house):
    """The cents won so far, counting riding bets as the player's."""
    return house.books.pot + sum(map(house.books.riding, house.books.tables)) - house.books.bought


def stakes(house):
    """The dollars on each spot, a coppered bet negative."""
    return {bet.spot: bet.cents / (-100 if bet.copper else 100) for bet in house.seat.view.stakes}


def pile(house, name):
    """A pile's ranks, with `?` for a card face down."""
    return " ".join(RANKS[card.rank - 1] if card else "?" for card in house.seat.view.piles[name])


def verbs(house):
    return {offer.verb for offer in house.seat.open_offers()}


def count(house):
    return cardcount(house.seat.view)


def unseen(house):
    return sum(house.seat.view.counts())


def said(house, verb="deal"):
    """Make a move, and give the croupier's last headline and sentence."""
    return list(remarks(*house.play(Move(verb))))[-1][:2]


def refusal(house, line):
    """Why a line is refused. It must be, and must change nothing."""
    before = house.books, house.seat
    try:
        play(house, line)
    except Refusal as reason:
        assert (house.books, house.seat) == before
        return str(reason)
    raise AssertionError(f"{line!r} was accepted")


def near_the_end(table, ranks):
    """A house whose shoe has been dealt down to just these cards, in this order."""
    house = practice(table)
    record = house.books.tables[table]
    last = suited(ranks).split()
    seen = Counter(record["undealt"].split()) - Counter(last)
    dealt_down = {**record, "undealt": " ".join(last), "seen": " ".join(seen.elements())}
    later = House(CATALOG, house.preferences, [], seed=1)
    later.books = house.books._replace(tables={table: dealt_down})
    later.sit(table)
    assert not later.notices
    return later


def with_pot(house, cents):
    """As if the player had edited the save."""
    house.books = house.books._replace(pot=cents).balanced()
    return house
