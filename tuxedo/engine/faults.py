"""Turns an exception in a game's own code into a refusal, so that no plugin can stop the house."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tuxedo.kit import Game, Refusal


class GameFault(Refusal):
    """A game's own code went wrong. Whatever it was asked to do is refused."""

    def __init__(self, game: Game[Any, Any], error: BaseException) -> None:
        super().__init__(f"{game.name} went wrong, so nothing was changed ({one_line(error)}).")


@contextmanager
def guarded(game: Game[Any, Any]) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except (Exception, SystemExit) as error:
        raise GameFault(game, error) from error


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:200]
