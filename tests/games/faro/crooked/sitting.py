"""Ways for a test to sit down at the three crooked tables."""

from dataclasses import replace
from functools import cache

from support import CATALOG, play, practice
from tuxedo.engine.table_state import TableState
from tuxedo.kit import Chance, Dealer, Move, parse_card
from tuxedo.storage.saved_table import from_record, to_record
from tuxedo_faro.brace import play as brace_play
from tuxedo_faro.brace.state import PURSE

CAST = ("d8 Gambler", "d4 Marshal", "none Greenhorn")


def after(seat, *lines):
    for line in lines:
        if line == "remove all" and not seat.view.stakes:
            continue  # It would do nothing, and the long tests ask for it on every turn.
        verb, _, text = line.partition(" ")
        seat, _ = seat.after(Move(verb, text))
    return seat


@cache
def brace(method, deal="", seed=1):
    """A new deck whose dealer has chosen `method`."""
    listing = CATALOG.find("brace")
    seat = TableState.new(listing, listing.table.rules, f"{seed}")
    dealer = Dealer(seat.position, Chance(f"deck {seed}"))
    dealer.shuffle()
    seat.game.stack(dealer, deal.split())
    brace_play.open_deck(dealer, method)
    return TableState.at(seat.game, dealer._result()[0], seat.key, seat.used)


@cache
def den(method, second=None, deal="", seed=1, known=9):
    """A new deck at the den, for a player who has met so many methods and not yet caught the last."""
    listing = CATALOG.find("den")
    seat = with_state(
        TableState.new(listing, listing.table.rules, f"{seed}"), known=known, mastered=known - 1, page=""
    )
    dealer = Dealer(seat.position, Chance(f"deck {seed}"))
    dealer.shuffle()
    dealer.stack(map(parse_card, deal.split()))
    brace_play.open_deck(dealer, method, second)
    return TableState.at(seat.game, dealer._result()[0], seat.key, seat.used)


def holding(seat, dollars):
    return TableState.at(
        seat.game, seat.position._replace(purses={PURSE: dollars * 100}), seat.key, seat.used
    )


def purse(seat):
    return seat.view.purses[PURSE] / 100


def dealt_out(seat, *each_turn):
    while seat.view.state.phase == "play":
        seat = after(seat, *each_turn, "deal")
    return seat


def with_state(seat, **changes):
    position = seat.position._replace(state=replace(seat.position.state, **changes))
    return TableState.at(seat.game, position, seat.key, seat.used)


def tabletop(deal="", cast=CAST, seed=1, **rules):
    """A house where a game has just begun. The first card of `deal` is the soda."""
    session = practice("tabletop", deal, seed, **rules)
    play(session, *(f"seat {character}" for character in cast), "begin")
    return session


def checks(session):
    """What each character has in hand, in seating order."""
    return [cents / 100 for cents in session.host.table.view.purses.values()]


def phase(session):
    return session.host.table.view.state.phase


def verbs(seat):
    return [offer.verb for offer in seat.open_offers()]


def reloaded(seat, edit=lambda record: None):
    record = to_record(seat)
    edit(record)
    return from_record(CATALOG.find(seat.view.table.id), record)
