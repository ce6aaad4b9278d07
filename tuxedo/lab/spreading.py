"""Gets batches of work done: here, on several cores, or by anyone's executor."""

import pickle
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from multiprocessing import get_context
from operator import methodcaller
from typing import Protocol, Self, TypeVar

from tuxedo.analysis.cores import deaf, start_worker
from tuxedo.engine.faults import one_line
from tuxedo.kit import Refusal

_WORKERS_OF_AN_EXECUTOR = 16
_MOST_PROCESSES = 61
"""Windows allows no more."""
_ADVANCE = methodcaller("advance")


class Work(Protocol):
    finished: bool

    def advance(self) -> Self:
        """Do a fraction of a second's worth, so that progress shows and Ctrl-C never waits long."""


W = TypeVar("W", bound=Work)


def worked(
    batches: Iterable[W], cores: int | None, executor: Executor | None
) -> Generator[tuple[list[W], list[W]], None, None]:
    """After each stretch: the batches newly finished, always in their order, and those still in hand."""
    if executor is not None:
        yield from _shared(iter(batches), executor, cores or _WORKERS_OF_AN_EXECUTOR)
    elif cores is not None and cores > 1:
        with _processes(min(cores, _MOST_PROCESSES)) as pool:
            yield from _shared(iter(batches), pool, cores)
    else:
        for batch in batches:
            while not batch.advance().finished:
                yield [], [batch]
            yield [batch], []


def check_portable(thing: object, name: str) -> None:
    try:
        pickle.dumps(thing)
    except Exception as error:
        raise Refusal(
            f"{name} cannot be sent to another core: define it at the top of a module, or use one core."
        ) from error


def _shared(
    batches: Iterator[W], executor: Executor, workers: int
) -> Generator[tuple[list[W], list[W]], None, None]:
    in_hand: dict[int, W] = {}
    running: deque[tuple[int, Future[W]]] = deque()
    numbered = enumerate(batches)
    try:
        while True:
            for number, batch in islice(numbered, 2 * workers - len(in_hand)):
                in_hand[number] = batch
                running.append((number, executor.submit(_ADVANCE, batch)))
            if not running:
                return
            number, future = running.popleft()
            in_hand[number] = batch = future.result()
            finished = []
            while in_hand and in_hand[first := next(iter(in_hand))].finished and _is_back(first, running):
                finished.append(in_hand.pop(first))
            yield finished, list(in_hand.values())
            if not batch.finished:
                running.append((number, executor.submit(_ADVANCE, batch)))
    finally:
        for _, future in running:
            future.cancel()


def _is_back(number: int, running: Iterable[tuple[int, object]]) -> bool:
    """A thread works on the very batch that is in hand, and may be putting the last touches to it."""
    return all(number != other for other, _ in running)


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(workers, get_context("spawn"), start_worker)
    try:
        with deaf():
            for _ in range(workers):  # Each starts a process.
                pool.submit(int)
        yield pool
    except BrokenExecutor as error:
        raise Refusal(
            f"Another core could not do its share ({one_line(error)}): a script needs "
            "`if __name__ == '__main__':`, and a notebook's own system needs one core."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
