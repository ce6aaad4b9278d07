"""Evenings through the real command."""

import json
import subprocess
import sys

import pytest

from evenings.conftest import set_day  # noqa: F401
from evenings.playing import LONG_WAY
from support import TUXEDO
from terminal import tuxedo

GUIDED = ["pass", "deal", "bet between 50", "deal", "pass", "pass", "deal", "again", "deal"]


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "my evening.toml"
    path.write_text(LONG_WAY, encoding="utf-8")
    return path


def test_json_follows_the_courses_and_always_balances(file):
    typed = ["deal", "bet between 100", *["pass"] * 12]
    said = tuxedo("text", "--evening", file, "--json", typed=typed).replies
    states = [reply["evening"] for reply in said]
    assert " ".join(states[0]) == "round rounds purse_cents target_cents par chance cost luck over"
    assert states[0]["par"] == states[0]["chance"] == pytest.approx(0.539456994, abs=1e-8)
    assert (states[2], said[2]["staked_cents"]) == (states[1], 100_00)
    assert [it["chance"] for it in states] == pytest.approx(
        [it["par"] - it["cost"] + it["luck"] for it in states]
    )
    assert [reply["table"] for reply in said[7:9]] == ["acey-ducey", "punto-banco"]
    assert (states[-1]["round"], states[-1]["over"], states[-1]["chance"]) == (12, True, 0)
    assert {reply["pot_cents"] for reply in said} == {5000_00}
    assert len(said[-1]["review"]["dearest"]) == 3


@pytest.mark.slow
def test_stars_are_kept_and_listed():
    played = tuxedo("text", "--evening", "first-night", typed=GUIDED).out
    assert all(
        words in played for words in ("3 of 3 stars", "The Card Room is now open", "A trophy: Carriages")
    )
    listed = json.loads(tuxedo("evenings", "--json").out)["evenings"]
    assert (len(listed), " ".join(listed[0])) == (15, "id name par tables stars")
    assert [it["stars"] for it in listed[:2]] == [3, 0]
    assert "3 of 3, target" in tuxedo("evenings").out


def test_an_evening_goes_on_after_a_kill():
    command = [*TUXEDO, "text", "--json", "--evening", "long-way-home"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as child:
        child.stdin.write("pass\ndeal\nbet between 50\n")
        child.stdin.flush()
        last = [json.loads(child.stdout.readline()) for _ in range(4)][-1]
        child.kill()
    (resumed,) = tuxedo(*command[len(TUXEDO) :]).replies
    assert [resumed[key] for key in ("evening", "piles", "stakes")] == [
        last[key] for key in ("evening", "piles", "stakes")
    ]


def test_there_is_no_cashier_no_demo_and_no_other_table(file):
    typed = ["buy 100", "demo 1", "table keno", "keno", "retry 1"]
    said = tuxedo("text", "--evening", file, "--json", typed=typed).replies
    assert [reply["ok"] for reply in said] == [True, *[False] * 5]


def test_a_hint_a_review_and_a_retry(file, save):
    typed = ["deal", "hint", "review", *["pass"] * 12, "retry 2"]
    said = tuxedo("text", "--evening", file, "--json", "--practice", typed=typed).replies
    assert "no stars" in said[2]["text"][-1]
    assert said[2]["hint"]["move"].split()[0] in ("pass", "bet")
    assert "review" not in said[3]
    assert said[-1]["evening"]["round"] == said[-2]["review"]["dearest"][1]["round"] - 1
    assert list(save.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("text", "--evening", "nowhere"), "no evening or file"),
        (("evenings", "2027-02-30"), "not a day"),
        (("text", "keno", "--evening", "today"), "own tables"),
        (("text", "--evening", "grand-tour"), "opens at"),
        (("--evening", "."), "cannot be read"),
    ],
)
def test_a_wrong_call_gets_one_line(words, cause):
    done = tuxedo(*words)
    assert (done.status, done.out, done.err.count("\n"), cause in done.err) == (2, "", 1, True)


@pytest.mark.slow
def test_listing_and_playing_need_no_solver_and_the_floor_no_evenings():
    script = """
import sys
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import Move
from tuxedo.session.session import Session
from tuxedo.storage.settings import Preferences
session = Session(Catalog(), Preferences(None))
session.open(lobby=False)
assert not [name for name in sys.modules if "evenings" in name or "progress" in name]
from tuxedo.evenings.programme import Programme
programme = Programme(session)
programme.tonight(), programme.trophies()
for room in programme.rooms():
    for entry in room.entries:
        attempt = programme.begin(entry.evening)
        while not attempt.status.over:
            attempt.play(Move("pass" if attempt.run.moment.betting else "deal"))
assert "numpy" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_a_waiting_evening_is_offered_at_the_tables_in_other_evenings_and_in_the_list(set_day):  # noqa: F811
    offer = "The evening of 2026-12-20 is waiting. Finish it with: tuxedo text --evening 2026-12-20"
    set_day(0)
    tuxedo("text", "--evening", "today", typed=["pass"])
    set_day(1)
    assert offer in tuxedo("text").err
    assert offer in tuxedo("text", "--evening", "today").err
    assert offer in tuxedo("evenings").out
    resumed = tuxedo("text", "--evening", "2026-12-20")
    assert (resumed.err, "Round 2 of" in resumed.out) == ("", True)


def test_an_evening_that_is_out_of_reach_can_be_ended_and_its_review_read_later(tmp_path):
    path = tmp_path / "far.toml"
    figures = "purse = 100\ntarget = 175\nchip = 25\nlimit = 25"
    path.write_text(f'name = "Far"\n{figures}\n[[courses]]\ntable = "acey-ducey"\nrounds = 3\n')
    _, early, offered, ended = tuxedo(
        "text", "--evening", path, "--json", typed=["end", "pass", "end"]
    ).replies
    assert (early["ok"], "Type end" in offered["text"][-1], ended["evening"]["over"]) == (False, True, True)
    (listed,) = json.loads(tuxedo("evenings", path, "--json").out)["evenings"]
    later = tuxedo("text", "--evening", path, "--json", typed=["review last"]).replies[-1]
    assert listed["review"] == later["review"] == ended["review"]
