"""What every benchmark reports, and how one starts from cold."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, NamedTuple, TypeVar

_Result = TypeVar("_Result")


class Measure(NamedTuple):
    name: str
    figure: str
    baseline: str
    """Taken in the same run; empty where the target is absolute."""
    target: str
    holds: bool


def in_a_new_process(work: Callable[..., _Result], *arguments: Any) -> _Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as new_process:
        return new_process.submit(work, *arguments).result()
