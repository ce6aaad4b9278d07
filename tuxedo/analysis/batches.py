"""Runs batches of work for the simulator and the lab: in this process, in several, or on any executor."""

import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from multiprocessing import get_context, parent_process
from typing import Protocol, Self, TypeVar

from tuxedo.engine.faults import GameFault
from tuxedo.kit import Refusal

_WORKERS_OF_AN_EXECUTOR = 16
_MOST_PROCESSES = 61
"""Windows allows no more."""


class Batch(Protocol):
    """Work that is done in short steps. It may be pickled and sent to another process between any two."""

    finished: bool

    def advance(self) -> Self:
        """Work for a fraction of a second, so that progress shows and Ctrl-C never waits long."""


B = TypeVar("B", bound=Batch)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_batches(
    make: Callable[[range], B], count: int, size: int, cores: int | None, executor: Executor | None = None
) -> Generator[tuple[list[B], list[B]], None, None]:
    """Split `range(count)` into parts of `size`, `make` a batch of each, and run them.

    After each step, yield the batches newly finished, always in their order, and those still under way.
    """
    starts = range(0, count, size)
    batches = (make(range(start, min(start + size, count))) for start in starts)
    if executor is not None:
        yield from _run_on(executor, batches, cores or _WORKERS_OF_AN_EXECUTOR)
    elif (workers := min(cores or 1, len(starts), _MOST_PROCESSES)) > 1:
        with _process_pool(workers) as pool:
            yield from _run_on(pool, batches, workers)
    else:
        for batch in batches:
            while not batch.advance().finished:
                yield [], [batch]
            yield [batch], []


def check_picklable(thing: object, name: str) -> None:
    try:
        pickle.dumps(thing)
    except Exception as error:
        raise Refusal(
            f"{name} cannot be sent to another core: define it at the top of a module, or use one core."
        ) from error


def _run_on(
    executor: Executor, batches: Iterable[B], workers: int
) -> Generator[tuple[list[B], list[B]], None, None]:
    under_way: dict[int, B] = {}
    running: deque[tuple[int, Future[B]]] = deque()
    numbered = enumerate(batches)
    try:
        while True:
            for number, batch in islice(numbered, 2 * workers - len(under_way)):
                under_way[number] = batch
                running.append((number, executor.submit(_advance, batch)))
            if not running:
                return
            number, future = running.popleft()
            under_way[number] = batch = future.result()
            # A thread works on this very object, so it may say `finished` before its step has returned.
            busy, finished = {other for other, _ in running}, []
            while under_way and under_way[first := next(iter(under_way))].finished and first not in busy:
                finished.append(under_way.pop(first))
            yield finished, list(under_way.values())
            if not batch.finished:
                running.append((number, executor.submit(_advance, batch)))
    except BrokenExecutor as error:
        raise Refusal(
            "A worker process died before its work was done: it was killed, ran out of memory or could not "
            "start. Try again, or use one core. From Python, more cores need `if __name__ == '__main__':` "
            "in a script, and systems that are defined in a module."
        ) from error
    finally:
        for _, future in running:
            future.cancel()


def _advance(batch: B) -> B:
    try:
        return batch.advance()
    except GameFault as fault:  # It cannot be unpickled, and would look like the worker's death.
        raise Refusal(str(fault)) from fault


@contextmanager
def _process_pool(workers: int) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)
    try:
        with _ignoring_ctrl_c():
            for _ in range(workers):  # Each starts a process.
                pool.submit(int)
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Only the parent answers Ctrl-C. A process started inside this ignores it, even while it loads."""
    if threading.current_thread() is not threading.main_thread():  # Only that one may set a handler.
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    """On Windows an ignored signal is not inherited, and on any system the parent may be killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
