"""The host's betting clock."""

import asyncio
from collections.abc import Callable

from tuxedo.rooms import croupier
from tuxedo.rooms.shared_table import SharedTable


class BettingClock:
    def __init__(self, table: SharedTable, do: Callable[[Callable[[], None]], None]) -> None:
        """`do` makes a change to the room in its turn."""
        self._table, self._do = table, do
        self._timer: asyncio.TimerHandle | None = None
        self._is_for: object = None

    def wind(self) -> None:
        """Start it afresh if the table is waiting for something new, and stop it if for nothing."""
        if (timed := self._what_it_times()) == self._is_for:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._is_for = None, timed

        def run_out() -> None:
            if self._what_it_times() == timed:
                self._timer, self._is_for = None, None  # If the deal cannot be saved, the clock runs again.
                croupier.hurry(self._table)

        if timed:
            self._timer = asyncio.get_running_loop().call_later(
                self._table.seconds_allowed, self._do, run_out
            )

    def seconds_left(self) -> float | None:
        return (
            round(max(self._timer.when() - asyncio.get_running_loop().time(), 0), 1) if self._timer else None
        )

    def _what_it_times(self) -> object:
        table = self._table
        seconds = table.seconds_allowed
        return (table.stamp, table.overview().turn, seconds) if seconds else None
