"""Who has a seat. That changes only between rounds, and there may be more guests than seats."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from tuxedo.engine.host import TableHost
from tuxedo.kit import POT, Refusal
from tuxedo.kit.cents import DOLLAR

ROUNDS_IN_A_SEAT = 6
"""While others are waiting, one seat changes hands after every so many rounds."""


def reseated(host: TableHost, wanted: Sequence[str], present: Collection[str]) -> TableHost:
    """Seat those who are `wanted`, in that order, and nobody else.

    At a full table, somebody who is here takes the seat of somebody who is away or has nothing to bet.
    """
    if host.table.options.mid_round:
        return host
    for person in host.people:
        if person != POT and person not in wanted:
            host = host.leave(person)
    for guest in wanted:
        if guest in host.people:
            continue
        with_space = host
        if is_full(host):
            idle = [it for it in host.people if it != POT and not _is_playing(host, it, present)]
            if not (idle and _is_playing(host, guest, present)):
                continue
            with_space = host.leave(idle[0])
        with suppress(Refusal):  # The game will not have them yet, so they go on waiting.
            host = with_space.join(guest, host.money_of(guest))
    return host


def rotated(host: TableHost, waiting: Sequence[str]) -> tuple[TableHost, str | None]:
    """Give the first who is waiting the seat that has been held longest, and say whose that was."""
    free = [person for person in host.people if person != POT and not host.table.staked(person)]
    if not (waiting and free) or host.table.options.mid_round:
        return host, None
    try:
        return host.leave(free[0]).join(waiting[0], host.money_of(waiting[0])), free[0]
    except Refusal:
        return host, None


def is_full(host: TableHost) -> bool:
    return len(host.people) >= host.table.game.seats


def can_bet(host: TableHost, person: str) -> bool:
    return host.money_of(person) >= DOLLAR or bool(host.table.staked(person))


def _is_playing(host: TableHost, person: str, present: Collection[str]) -> bool:
    return person in present and can_bet(host, person)
