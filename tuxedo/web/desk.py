"""The one queue that every change to a room goes through. Nothing is answered until it has been saved."""

import asyncio
import sys
import traceback
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from tuxedo.kit import Refusal
from tuxedo.rooms.room import Room
from tuxedo.storage.data_file import SaveError

_Result = TypeVar("_Result")
_LONGEST_BATCH = 0.1
"""In seconds. Changes that are waiting together share one save, for so long.

It is far longer than a save takes, or a slow computer would fall ever further behind a full room's bets.
"""


class _Job(NamedTuple):
    change: Callable[[], Any]
    outcome: asyncio.Future[Any]


class Desk:
    def __init__(self, room: Room, publish: Callable[[], Awaitable[None]]) -> None:
        """`publish` tells everybody what has changed. No more changes are made until it has finished."""
        self._room, self._publish = room, publish
        self._jobs: asyncio.Queue[_Job] = asyncio.Queue()

    def ask(self, change: Callable[[], _Result]) -> asyncio.Future[_Result]:
        """Make a change in its turn. The future holds its result, or the `Refusal` that undid it."""
        job = _Job(change, asyncio.get_running_loop().create_future())
        self._jobs.put_nowait(job)
        return job.outcome

    async def work(self) -> None:
        while True:
            outcomes = self._batch(await self._jobs.get())
            await self._publish()
            for job, outcome in outcomes:
                if job.outcome.cancelled():
                    continue
                if isinstance(outcome, Refusal):
                    job.outcome.set_exception(outcome)
                else:
                    job.outcome.set_result(outcome)
            await asyncio.sleep(0)  # The answers go out, and what has come in meanwhile is read.

    def _batch(self, first: _Job) -> list[tuple[_Job, Any]]:
        room, clock = self._room, asyncio.get_running_loop().time
        before, stamp, ends = room.checkpoint(), room.play.stamp, clock() + _LONGEST_BATCH
        outcomes = [(first, self._attempt(first))]
        # A deal ends a batch, since it must be shown before anything can follow it.
        while not self._jobs.empty() and room.play.stamp == stamp and clock() < ends:
            job = self._jobs.get_nowait()
            outcomes.append((job, self._attempt(job)))
        try:
            if room.has_changed_since(before):
                room.save()
        except Refusal as refusal:
            room.restore(before)
            # The cause may name a file, which is the host's business alone.
            print(refusal, file=sys.stderr)
            unsaved = "The host's computer could not save that, so nothing was changed."
            return [(job, SaveError(unsaved)) for job, _ in outcomes]
        return outcomes

    def _attempt(self, job: _Job) -> Any:
        try:
            with self._room.transaction():
                return job.change()
        except Refusal as refusal:
            return refusal
        except Exception:  # A fault of ours in one command must not end everybody's game.
            traceback.print_exc()
            return Refusal("Something went wrong in Tuxedo, so nothing was changed.")
