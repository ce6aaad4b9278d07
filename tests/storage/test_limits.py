"""Past each limit the answer is a refusal, and within them whatever is saved can be read back."""

import dataclasses
import io
import math
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import CATALOG, play, practice
from terminal import script, tuxedo
from tuxedo.engine.books import POT_LIMIT, Books
from tuxedo.kit import Refusal
from tuxedo.storage import savefile
from tuxedo.storage.saved_table import from_record, to_record
from tuxedo.storage.toml_reader import SIZE_LIMIT
from tuxedo.text.table_commands import LINE_LIMIT

PAST_A_LIMIT = {
    "size": ("pot = 1\n#" + "x" * SIZE_LIMIT, "larger than 256 KB"),
    "arrays": ("pot = 1\na = " + "[" * 50_000, "nests deeper"),
    "closed arrays": ("pot = 1\na = " + "[" * 17 + "]" * 17, "nests deeper"),
    "inline tables": ("pot = 1\na = " + "{a=" * 50_000, "nests deeper"),
    "long number": ("pot = 1\na = " + "9" * 50_000, "too long"),
    "long pot": ("pot = " + "1," * 100_000 + "x", "limit"),
}


@pytest.mark.parametrize("kind", PAST_A_LIMIT)
def test_a_save_past_a_limit_is_refused_in_one_short_line(kind, save):
    text, cause = PAST_A_LIMIT[kind]
    save.write_text(text)
    done = script()
    assert (done.status, done.err.count("\n")) == (1, 1)
    assert cause in done.err
    assert len(done.err.replace(str(save), "")) < 300


@pytest.mark.parametrize("start", ["a", '"#"'])
def test_a_key_that_would_take_minutes_to_parse_never_reaches_the_parser(start, save, monkeypatch):
    save.write_text(f"pot = 1\n{start}{'.a' * 100_000} = 1")
    monkeypatch.setattr(tomllib, "loads", lambda text: {} if len(text) < 99 else pytest.fail("it was parsed"))
    assert "nests deeper" in script().err


def test_the_pot_stops_at_its_limit(save):
    save.write_text("pot = 999999999")
    done = script("buy 2", "buy 1")
    assert "cannot hold more than $1,000,000,000" in done.replies[1]["error"]
    assert done.last["pot_cents"] == script().last["pot_cents"] == POT_LIMIT


def test_books_that_an_edit_pushed_out_of_range_are_damage_and_spare_the_good_copy(evening, edit):
    edit(r"^\[books.bank_cents\]", f"[books.bank_cents]\na = {2**53 - 1}\nb = {2**53 - 1}")
    assert "impossible sum" in script().err
    assert script().last["pot_cents"] == 4875_00


def test_a_long_line_is_one_refusal_and_the_next_line_is_read():
    longest = "buy 1".ljust(LINE_LIMIT)
    done = script(longest, f"{longest} ", f"{longest}\r", "quit".ljust(300_000), "buy 1")
    assert [reply["ok"] for reply in done.replies[1:]] == [True, False, True, False, True]
    assert done.last["pot_cents"] == 5003_00


def test_a_line_that_never_ends_is_refused_without_waiting_for_it():
    class Endless(io.StringIO):
        def readline(self, size):
            if size > 2 * LINE_LIMIT:
                raise KeyboardInterrupt
            return "x" * size

    assert "1,000 characters" in tuxedo("text", "--json", typed=Endless()).last["error"]


@pytest.mark.slow
def test_the_save_does_not_grow_with_the_rounds_played(save, opened):
    save.write_text("pot = 1000000")
    session, sizes = opened(), []
    for rounds in (10, 200):
        for _, table in CATALOG.listings():
            session.sit(table.id)
            if not session.host.table.view.purses:  # A table's own purse may run dry, which stops a demo.
                play(session, f"demo {rounds}")
        sizes.append(save.stat().st_size)
    assert sizes[1] < sizes[0] * 1.1
    assert sizes[1] < savefile.WRITE_LIMIT / 4


def test_the_largest_save_still_opens_after_notepad_has_made_it_utf_16():
    books = Books(tables={"craps": {"notes": ["x" * 90] * (savefile.WRITE_LIMIT // 99)}})
    text = savefile.encode(books, savefile.SaveRevision()).decode()
    assert savefile.decode(text.replace("\n", "\r\n").encode("utf-16"))[0] == books


AWKWARD = st.text(st.characters(), max_size=6) | st.sampled_from(
    ["." * 101, "\n[end]\n", "\npot = 1", "\r\n", "\x1a", "\ud800", "x" * savefile.WRITE_LIMIT]
)
DEEP = st.integers(8, 20).map(lambda depth: tomllib.loads(f"{'a.' * depth}a = 1"))
VALUES = st.recursive(
    AWKWARD | DEEP | st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(AWKWARD, inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.integers(0, POT_LIMIT), AWKWARD, VALUES)
@pytest.mark.slow
def test_whatever_is_written_can_be_read_back(pot, name, value):
    books = Books(pot, pot, {name: 0}, name, {"craps": {"state": {name: value}}})
    try:
        data = savefile.encode(books, savefile.SaveRevision())
    except (ValueError, TypeError):
        return
    assert savefile.decode(data) == (books, savefile.SaveRevision(), ())


def test_a_state_that_would_come_back_different_is_refused():
    @dataclasses.dataclass(frozen=True)
    class State:
        point: int | None = 7

    seat = practice("faro").host.table
    game = type("Craps", (type(seat.game),), {"state": State})()
    with pytest.raises(Refusal, match="would not be the same"):
        to_record(seat._replace(game=game, position=seat.position._replace(state=State(None))))


def test_a_games_senseless_expectation_does_not_cost_the_table():
    seat = practice("faro").host.table
    assert from_record(CATALOG.find("faro"), to_record(seat._replace(expected=math.nan))) == seat
