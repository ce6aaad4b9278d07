"""What a room keeps from some of its guests: a game's secret notes, and a large tournament's bets."""

from collections.abc import Sequence

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.faults import guarded
from tuxedo.engine.host import Step, TableHost
from tuxedo.engine.table_state import TableState, deals
from tuxedo.kit import AUDIENCE
from tuxedo.kit.events import Event, Placed, Private, Recorded
from tuxedo.kit.messages import addressed


def with_notes(snapshot: Snapshot, table: TableState) -> Snapshot:
    with guarded(table.game):
        if not (notes := addressed(tuple(table.game.notes(snapshot.view)), snapshot.view.viewer)):
            return snapshot
        public = [section.heading for section in table.game.notes(table.view_for(AUDIENCE))]
    return snapshot._replace(
        notes=tuple(section for section in notes if section.heading in public),
        secrets=tuple(section for section in notes if section.heading not in public),
    )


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
