"""Secret bets, for a tournament that is too large to bet in turn."""

from collections.abc import Sequence

from tuxedo.engine.host import Step, TableHost
from tuxedo.engine.table_state import deals
from tuxedo.kit.events import Event, Placed, Private, Recorded


def without_others_bets(host: TableHost, viewer: str) -> TableHost:
    """A table to take one player's snapshot from, so that not even its wording can hang on a hidden bet."""
    position = host.table.position
    own = tuple([stake for stake in position.stakes if stake.purse == viewer])
    return host._replace(table=host.table._replace(position=position._replace(stakes=own)))


def as_told(steps: Sequence[Step]) -> list[Step]:
    """Until cards come, a move is told only to the player who made it."""
    return [step if deals(step.events) else _for_its_actor(step) for step in steps]


def bets_revealed(host: TableHost) -> list[Recorded]:
    """Each bet going down, as everybody but its owner now sees it."""
    return [kept_from(stake.purse, Placed(stake)) for stake in host.table.position.stakes]


def only_for(player: str, event: Event) -> Private:
    return Private(player, event, None)


def kept_from(player: str, event: Event) -> Private:
    return Private(player, None, event)


def _for_its_actor(step: Step) -> Step:
    actor = step.move.actor
    return step._replace(events=[only_for(actor, event) for event in step.told_to(actor)])
