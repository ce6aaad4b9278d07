"""Ways to bring a banco table to a position."""

from dataclasses import replace

from support import CATALOG
from tuxedo.engine import house_rules
from tuxedo.engine.table_state import TableState
from tuxedo.kit import Move
from tuxedo.kit.events import Settled
from tuxedo_baccarat.banco.state import Regular

LISTING = CATALOG.find("banco")
BANK_WINS, HAND_WINS, TIE = "2S 9H 3D KC ", "9S 2H KD 3C ", "8S 8H QD QC "
AVIATRIX, PROFESSOR, WIDOW, HEIR, COMMODORE = range(1, 6)


def table(deal="", banker=COMMODORE, bank=200, purses=None, seen=None, key="banco", **state):
    """A table with `deal` on top of its shoe. Sums are in dollars, and the player's bank is yet to come."""
    seat = TableState.new(LISTING, house_rules.preset(LISTING.table), key, deal.split(), seen)
    regulars = tuple(
        Regular(it.who, purses[at] * 100) if at in (purses or {}) else Regular.arriving(it.who)
        for at, it in enumerate(seat.view.state.regulars, 1)
    )
    cents = bank * 100 if banker else 0
    changed = replace(seat.view.state, regulars=regulars, banker=banker, bank=cents, put_up=cents, **state)
    return TableState.at(seat.game, seat.position._replace(state=changed), seat.key, seat.used)


def after(seat, *lines):
    """The table after these moves, and their events."""
    events = []
    for line in lines:
        seat, more = seat.after(Move(*line.split(maxsplit=1)))
        events += more
    return seat, events


def gain(events):
    return sum(event.gain for event in events if type(event) is Settled)
