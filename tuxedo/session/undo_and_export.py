"""What a game asks of the house because rules cannot do it: take a move back, and write a page."""

from collections import deque

from tuxedo.engine.host import TableHost
from tuxedo.engine.table_state import TableState
from tuxedo.kit import Message, Move, Refusal, Who
from tuxedo.kit.events import Event, Published, Said, Undone
from tuxedo.storage.paths import Paths

_STEPS_KEPT = 100


class UndoAndExport:
    def __init__(self, paths: Paths | None) -> None:
        """Pages are written beside the save at `paths`, or else beside the usual one."""
        self._paths = paths
        self._steps: deque[tuple[Move, TableState, TableState]] = deque(maxlen=_STEPS_KEPT)
        """Each move, with the table before and after it. One that was never saved leads nowhere."""

    def complete(self, before: TableHost, move: Move, after: TableHost, events: list[Event]) -> TableHost:
        """Do what a move's events ask for, add the words that say so to them, and give the next host."""
        if Undone in map(type, events):
            verb, earlier = self._last_move(move.actor, before.table)
            events.append(Said("Undone", f"The table is as it was before the last '{verb}'."))
            return before._replace(table=earlier)
        pages = [event for event in events if type(event) is Published]
        if pages and after.table.position == before.table.position:
            after = before  # Writing a page is no step to undo.
        elif after.wallets is before.wallets:  # No player's own money has moved.
            self._steps.append((move, before.table, after.table))
        events += [self.export(page, after.table) for page in pages]
        return after

    def export(self, event: Published, table: TableState) -> Said:
        """Write a page, and say where it went."""
        from tuxedo.storage import pages

        path = pages.write(event.page, (self._paths or Paths.chosen()).save.parent, table.view.table.id)
        return Said("The page is saved", f"It is {path}")

    def _last_move(self, player: str, table: TableState) -> tuple[str, TableState]:
        """Its verb, and the table before it. Others' later moves go with it unnamed: they may be secret."""
        for move, before, after in reversed(self._steps):
            if after is table:
                if move.actor == player:
                    return move.verb, before
                table = before
        raise Refusal(Message("There is no step to undo since {} sat down.", Who(table.position.players[-1])))
