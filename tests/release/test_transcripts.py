"""A seed deals the same cards, the demo makes the same moves, and a script reads the same replies."""

import json
from itertools import accumulate
from pathlib import Path

import pytest

from release.pinning import transcript
from terminal import tuxedo

PINNED = sorted(Path(__file__).parent.glob("*/transcripts/*.jsonl"))
GAINED = {
    "tabletop": "fate fine give inspect limits lookout page prepare reward seat stake transfer undo unseat"
}
"""Moves that a table has come to offer. Every move that was open at the release still is."""
PEEKABOO_NOW_LOOKS = ("baccarat", "chemin-de-fer", "punto-banco")
"""Here the demo bets otherwise from its first peek on, so the moves that it made at the release are typed."""


def as_pinned(value, pinned):
    """A reply without the keys that it has gained since."""
    if isinstance(pinned, dict) and "typed" in pinned:
        return {key: as_pinned(value.get(key), pinned[key]) for key in pinned}
    if isinstance(pinned, list) and len(value) == len(pinned) and all(isinstance(it, dict) for it in pinned):
        return [{key: now.get(key) for key in then} for now, then in zip(value, pinned, strict=True)]
    return value


def in_this_process(words, lines):
    done = tuxedo(*words, typed=lines)
    assert done.status == 0, done.err
    return done.out


def test_all_twelve_tables_of_the_first_release_are_pinned():
    assert len([path for path in PINNED if path.parts[-3] == "1.0"]) == 12


@pytest.mark.parametrize("path", PINNED, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_seeded_game_plays_as_it_did(path):
    pinned = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    typed, peeked = [], False
    for then in pinned[1:]:
        peeked |= path.stem in PEEKABOO_NOW_LOOKS and "peekaboo" in then["typed"]
        typed.append(then["demo"] if peeked and then["demo"] else [then["typed"]])
    today = transcript(path.stem, [line for lines in typed for line in lines], in_this_process)
    for last, then in zip(accumulate(map(len, typed), initial=0), pinned, strict=True):
        now = today[last]
        if now["typed"] != then["typed"]:
            now |= {key: then[key] for key in ("typed", "demo", "rounds")}
        gained = set(GAINED.get(path.stem, "").split()) - set(then["moves"])
        now["moves"] = [verb for verb in now["moves"] if verb not in gained]
        assert as_pinned(now, then) == then
