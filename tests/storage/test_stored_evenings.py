"""Records of evenings that release b127798 wrote must open whole. Never edit the files that these read.

`played.json` is what that release showed for each attempt in `played.evenings`, and what it went on to
deal. `fast-clock.evenings` is five nights in a row to 2026-12-20, the second with a hint, and after the
third a night played with the clock a year fast.
"""

import json
import shutil
import tomllib
from datetime import date
from pathlib import Path

import pytest

from evenings.conftest import house, set_day  # noqa: F401
from evenings.playing import CATALOG, concluded, moves, named
from tuxedo.evenings import files
from tuxedo.kit.events import Drawn

STORED = Path(__file__).with_name("evenings-format-1")
OLD = tomllib.loads((STORED / "played.evenings").read_text(encoding="utf-8"))
SHOWN = json.loads((STORED / "played.json").read_text(encoding="utf-8"))


@pytest.fixture
def stored(save, house, set_day):  # noqa: F811
    def stored(name, day=0):
        set_day(day)
        shutil.copy(STORED / f"{name}.evenings", f"{save}.evenings")
        return house()

    return stored


def cards(pile):
    return " ".join(str(card or "??") for card in pile)


def piles(attempt):
    return {name: cards(pile) for name, pile in attempt.snapshot.view.piles.items()}


def test_stars_trophies_streak_and_lines_survive_being_written_back(stored, house, save):  # noqa: F811
    with stored("played") as it:
        it.begin(named("dry-powder")).take_hint()
    assert "format = 1" not in Path(f"{save}.evenings").read_text(encoding="utf-8")
    with house() as it:
        progress = it.session.progress.now
        assert progress.model_dump(mode="json", exclude_defaults=True)["results"] == OLD["results"]
        assert (list(progress.trophies), set(progress.in_play)) == (OLD["trophies"], set(SHOWN))
        assert it.tonight()[1:] == (3, 4, tuple(OLD["results"]["2026-12-20"]["share"]))
        assert (it.stars, it.session.notices) == (21, [])


@pytest.mark.parametrize("name", SHOWN, ids=lambda name: SHOWN[name]["name"])
def test_each_attempt_resumes_at_the_same_purse_round_and_cards(stored, name):
    written, then = OLD["in_play"][name]["evening"], SHOWN[name]["then"]
    evening = files.from_document(written, name, CATALOG) if name.startswith("file-") else named(name)
    with stored("played", day=2) as it:
        attempt = it.begin(evening)
        status, seat = attempt.status, attempt.snapshot
        assert SHOWN[name] == {
            "name": status.name,
            "table": seat.view.table.id,
            "round": status.round,
            "over": status.over,
            "purse": status.purse,
            "in_hand": attempt.snapshot.cents,
            "unscored": status.unscored,
            "mid_round": bool(seat.options.mid_round),
            "stakes": [[stake.spot, stake.cents, stake.copper] for stake in seat.view.stakes],
            "piles": piles(attempt),
            "next_cards": cards(attempt.run.host.table.position.shoe.undealt[:8]),
            "regulars": [regular.purse for regular in attempt.regulars],
            "then": then,
        }
        events = attempt.play(*moves(*then["moves"])).events
        assert then == {
            "moves": then["moves"],
            "round": attempt.status.round,
            "purse": attempt.status.purse,
            "piles": piles(attempt),
            "balls": [event[0] for event in events if type(event) is Drawn],
        }
        assert it.session.notices == []


def test_the_dated_attempts_still_add_to_the_streak(stored):
    """The 21st had a move on its day. The 22nd was opened a day early, and had none."""
    with stored("played", day=2) as it:
        assert [evening.night for evening in it.waiting()] == [date(2026, 12, 21)]
        concluded(it.begin(named("2026-12-22")))
        concluded(it.begin(named("2026-12-21")))
        assert it.tonight()[1:3] == (5, 5)


def test_the_nights_that_a_fast_clock_hid_are_recovered(stored):
    with stored("fast-clock") as it:
        assert it.tonight()[1:3] == (5, 5)
