"""The moves that a room makes for its guests: the deal itself, and the choices of those who are away."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from tuxedo.client.snapshot import open_offers
from tuxedo.engine import coach
from tuxedo.engine.faults import GameFault
from tuxedo.engine.host import HostAndSteps, Step, TableHost
from tuxedo.engine.table_state import deals
from tuxedo.kit import POT, Chance, Move, Offer, Refusal
from tuxedo.kit.events import Lifted, Placed
from tuxedo.rooms.policy import waits


def dealt(host: TableHost, ready: Collection[str]) -> HostAndSteps | None:
    """Move the table on, as one of its people would have. `None` if it needs a bet and there is none.

    A game may offer its deal only to some players, such as the banker, so each is tried.
    """
    if host.table.game.led:
        return next(_tried(host, POT), None)
    people = sorted(host.people, key=lambda person: not host.table.staked(person))
    for person in people:
        if person not in ready and _has_a_choice(host, person):
            return as_the_demo(host, person)
    without_cards = None
    for person in people:
        for after, steps in _tried(host, person):
            if any(deals(step.events) for step in steps):
                return after, steps
            if without_cards is None and _moves_money(steps):
                without_cards = after, steps
    return without_cards


def as_the_demo(host: TableHost, person: str) -> HostAndSteps:
    """Make a person's choice for them. If they cannot afford the demo's, any that they can will do."""
    table = host.table
    advised = coach.next_move(table, "demo", Chance(f"{table.key}/absent/{table.used}"), person).move
    others = [host.completed(Move(offer.verb).by(person)) for offer in _open_to(host, person)]
    for move in (advised, *others):
        with suppress(Refusal):
            return host.play(move)
    raise GameFault(table.game, ValueError("it gives a player the turn, and no move that they can make"))


def answered_for_one_away(host: TableHost, present: Collection[str]) -> HostAndSteps | None:
    """In a game that is led, a round may wait on several people at once."""
    away = [person for person in host.people if person != POT and person not in present]
    asked = [person for person in away if host.table.options.mid_round and _open_to(host, person)]
    return as_the_demo(host, asked[0]) if asked else None


def made_ready(host: TableHost, person: str) -> HostAndSteps:
    """Make the moves that go with saying `ready`, such as paying for a ticket that is marked."""
    steps: list[Step] = []
    for offer in _open_to(host, person):
        if offer.when_ready:
            host, made = host.play(Move(offer.verb).by(person))
            steps += made
    return host, steps


def _open_to(host: TableHost, person: str) -> list[Offer]:
    return open_offers(host.table.view_for(person), host.options(person))


def _has_a_choice(host: TableHost, person: str) -> bool:
    """Whether they have money down, and dealing is not simply what comes next for it."""
    first = host.options(person).offers[0]
    return bool(host.table.staked(person)) and not (waits(first) and first in _open_to(host, person))


def _tried(host: TableHost, person: str) -> Iterator[HostAndSteps]:
    """What each of a person's ways to deal would do. None may stake the money of one who has not bet."""
    for offer in filter(waits, _open_to(host, person)):
        try:
            after, steps = host.play(Move(offer.verb).by(person))
        except GameFault:
            raise
        except Refusal:
            continue
        stakes = [event.stake for event in steps[0].events if type(event) is Placed]
        if host.table.staked(person) or not any(stake.purse == person for stake in stakes):
            yield after, steps


def _moves_money(steps: Sequence[Step]) -> bool:
    return any(isinstance(event, Placed | Lifted) for step in steps for event in step.events)
