"""The history file: one tab-separated line for each round, only ever appended to.

The pot never depends on it. A line that is not whole is passed over.
"""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tuxedo.engine.announcements import announce
from tuxedo.engine.seat import Played, Seat
from tuxedo.kit import POT
from tuxedo.kit.events import Settled

_TIME = "%Y-%m-%dT%H:%M:%SZ"
_ABSURD = 2**53
"""No round moves so many cents, and a float could not count them."""


class Round(NamedTuple):
    game: str
    table: str
    demo: bool
    staked: int
    """The cents that were decided in this round; a bet that rides on counts later."""
    gain: int
    expected: float | None
    cards: str
    headline: str
    sentence: str
    time: str
    """In UTC. It comes last because its closing Z shows that the line is whole."""


def round_of(played: Played, after: Seat, demo: bool) -> Round | None:
    """The entry for a move, if it decided the pot's money or ended a round with some riding."""
    settled = [event for event in played.events if type(event) is Settled and event.stake.purse == POT]
    if not settled and not (after.staked() and played.ends_round):
        return None
    ending = next((said for said in announce(played) if said.kind == "result"), None)
    return Round(
        after.game.id,
        after.view.table.id,
        demo,
        sum(bet.stake.cents for bet in settled),
        sum(bet.gain for bet in settled),
        after.expected if ending else 0.0,
        *((ending.cards, ending.headline, ending.sentence) if ending else ("", "A bet is decided", "")),
        time.strftime(_TIME, time.gmtime()),
    )


def append(path: Path, rounds: Sequence[Round]) -> None:
    if not rounds:
        return
    lines = "".join(map(_line, rounds)).encode("utf-8", "replace")
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                lines = b"\n" + lines
        file.write(lines)


def read(path: Path) -> Iterator[Round]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for line in file:
                fields = line.split("\t")
                try:
                    game, table, player, played, net, worth, cards, headline, sentence, when = fields
                    staked, gain, expected = int(played), int(net), float(worth) if worth else None
                except ValueError:
                    continue
                size = abs(staked) + abs(gain)
                if when[19:] in ("Z\n", "Z") and size < _ABSURD and abs(expected or 0) < _ABSURD:
                    demo, when = player == "demo", when[:20]
                    yield Round(game, table, demo, staked, gain, expected, cards, headline, sentence, when)
    except OSError:
        return


def _line(entry: Round) -> str:
    expected = "" if entry.expected is None else f"{entry.expected:.4f}"
    fields = (entry._asdict() | {"demo": "demo" if entry.demo else "you", "expected": expected}).values()
    return "\t".join(" ".join(str(field).split()) for field in fields) + "\n"
