"""Has a round dealt that the player takes no part in, at any game's table and by its real rules."""

from tuxedo.engine import coach
from tuxedo.engine.host import PLENTY, Policy, TableHost, told
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Chance, Move, Stake
from tuxedo.kit.events import Event, Placed


def sit_out(host: TableHost) -> tuple[TableHost, list[Event]]:
    """The house plays the round in the player's place, with a dollar of its own where a bet is needed."""
    lent = host._replace(wallets={**host.wallets, POT: PLENTY}, policy=Policy())
    lent, steps = lent.play_round(_house_move, aside="house")
    events = told(steps, POT)
    lent, _ = lent.returning(lent.table.view.own_stakes)
    table = lent.table._replace(decided=host.table.decided)
    return host._replace(table=table, wallets={**lent.wallets, POT: host.wallets[POT]}), events


def skipped(table: TableState) -> TableState:
    """The table one round later."""
    return sit_out(TableHost.open(table))[0].table


def ticket(table: TableState) -> Stake | None:
    """The stake that a round itself takes, at a table where the player places none."""
    options = table.options
    if any(not spot.closed for spot in options.spots):
        return None
    placed = [event.stake for event in sit_out(TableHost.open(table))[1] if type(event) is Placed]
    return None if any(offer.needs_bet for offer in options.offers) else next(iter(placed), None)


def _house_move(host: TableHost) -> Move:
    table = host.table
    first = table.options.offers[0]
    if first.needs_bet and not table.view.stakes and (spots := table.open_spots()):
        return Move.bet(spots[0].name, 1)
    if first.closed or table.options.locked:
        return coach.next_move(table, "demo", Chance("house")).move
    return host.completed(Move(first.verb))
