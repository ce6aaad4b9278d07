"""Ways to bring a banco table to a position."""

from dataclasses import replace

from support import CATALOG
from tuxedo.engine import house_rules
from tuxedo.engine.host import TableHost, told
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Move, Stake
from tuxedo.kit.reducer import gain_of
from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS

LISTING = CATALOG.find("banco")
BANK_WINS, HAND_WINS, TIE = "2S 9H 3D KC ", "9S 2H KD 3C ", "8S 8H QD QC "
SEATED = _, AVIATRIX, PROFESSOR, WIDOW, HEIR, COMMODORE = (POT, *list(TEMPERAMENTS)[:5])


def table(deal="", banker=COMMODORE, bank=200, purses=None, seen=None, key="banco", **state):
    """A table with `deal` on top of its shoe. Sums are in dollars, and the player's bank is yet to come."""
    new = TableState.new(LISTING, house_rules.preset(LISTING.table), key, deal.split(), seen)
    dollars = {it: TEMPERAMENTS[it].purse for it in SEATED[1:]} | (purses or {})
    cents = bank * 100 if banker else 0
    position = new.position._replace(
        state=replace(new.view.state, shoe=SEATED.index(banker), bank=cents, put_up=cents, **state),
        stakes=(Stake("bank", cents, purse=banker),) if cents else (),
        purses={it: held * 100 for it, held in dollars.items()},
    )
    return TableHost.open(TableState.at(new.game, position, new.key, new.used)).table


def played(host, *lines):
    """The host after these moves, and their steps. A line is `NAME: move`, or a move of the pot's."""
    steps = []
    for line in lines:
        actor, _, typed = line.rpartition(": ")
        host, made = host.play(Move(*typed.split(maxsplit=1)).by(actor))
        steps += made
    return host, steps


def after(before, *lines):
    """The table after one person's moves, and what that person is told."""
    host, steps = played(TableHost(before), *lines)
    return host.table, told(steps, POT)


def gain(events):
    return gain_of(events, POT)


def stakes(at):
    """The dollars that count against the bank, from the banker's right."""
    return {player: cents // 100 for player, cents in staking.cover(at.view).stakes.items()}
