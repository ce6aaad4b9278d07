"""What a game asks of the house that rules cannot do: take a move back, and write a page."""

from collections import deque
from pathlib import Path

from tuxedo.engine.seat import Seat
from tuxedo.kit import POT, Refusal
from tuxedo.kit.events import Event, Lifted, Placed, Published, Said, Settled, Undone
from tuxedo.storage.paths import Paths
from tuxedo.storage.store import Store

_STEPS_KEPT = 100


class Errands:
    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._steps: deque[tuple[str, Seat, Seat]] = deque(maxlen=_STEPS_KEPT)
        """Each verb, with the table before and after it. One that was never saved leads nowhere."""

    def run(self, verb: str, before: Seat, after: Seat, events: list[Event]) -> tuple[Seat, list[Event]]:
        """A move's table and events, once what it asks for is done."""
        if Undone in map(type, events):
            verb, earlier = self._step_to(before)
            return earlier, [*events, Said("Undone", f"The table is as it was before the last '{verb}'.")]
        pages = [event for event in events if type(event) is Published]
        if pages and after.position == before.position:
            after = before  # Writing a page is no step to undo.
        elif not _touches_the_pot(events):
            self._steps.append((verb, before, after))
        return after, [
            *events,
            *(Said("The page is saved", f"It is {self._write(it, after)}") for it in pages),
        ]

    def _step_to(self, seat: Seat) -> tuple[str, Seat]:
        for verb, before, after in reversed(self._steps):
            if after is seat:
                return verb, before
        raise Refusal("There is no step to undo since you sat down.")

    def _write(self, event: Published, seat: Seat) -> Path:
        from tuxedo.storage import pages

        paths = self._store.paths if self._store else Paths.chosen()
        return pages.write(event.page, paths.save.parent, seat.view.table.id)


def _touches_the_pot(events: list[Event]) -> bool:
    return any(event.stake.purse == POT for event in events if isinstance(event, Placed | Lifted | Settled))
