"""Turns an exception in a game's own code into a refusal, so that no plugin can stop the house."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb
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
    """The error, with the file and line at which a plugin's own code last ran before it."""
    places = [
        (str(frame.f_globals.get("__name__")).partition(".")[0], Path(frame.f_code.co_filename), line)
        for frame, line in walk_tb(error.__traceback__)
    ]
    # The first package that is neither the house's nor Python's is the plugin. Later ones are its libraries.
    plugin = next((name for name, _, _ in places if name not in ("tuxedo", *sys.stdlib_module_names)), None)
    where = [
        f", in {path.parent.name}/{path.name} at line {line}" for name, path, line in places if name == plugin
    ]
    return " ".join(f"{type(error).__name__}: {error}".split())[:200] + "".join(where[-1:])
