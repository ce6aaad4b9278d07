"""However the history has been saved again, each line is a round or a reason why it is none."""

import csv
import io
import tracemalloc

import pytest

from tuxedo.storage import history
from tuxedo.storage.history import LINE_LIMIT, Problem, Round

ROUND = Round(
    "faro", "faro", False, 12000, -12000, -1031.866, "A; B", "Un après", 'So, "hock".', "2026-12-25T15:06:00Z"
)


@pytest.fixture
def path(paths):
    return paths.history


def resaved(separator="\t", quoting=csv.QUOTE_MINIMAL, **columns):
    cells = dict(zip(Round._fields, history.line(ROUND)[:-1].split("\t"), strict=False)) | columns
    out = io.StringIO()
    csv.writer(out, delimiter=separator, quoting=quoting).writerow(cells.values())
    return out.getvalue()


@pytest.mark.parametrize(
    "line",
    [
        history.line(ROUND),
        resaved(),
        resaved(","),
        resaved(",", csv.QUOTE_ALL),
        resaved(";", expected="-1031,866"),
        resaved(";", staked="12000,00", gain="-12 000", expected="-1.031,866"),
        resaved(staked="12,000", gain="(12,000)", expected="−1,031.866"),
        resaved(staked="1.2E+04", gain="12000-"),
        resaved(game=" Faro", demo="YOU", spare="", another=""),
        resaved(time="12/25/2026 15:06"),
        resaved(time="12/25/26 3:06 PM"),
        resaved(time="25/12/2026 15:06:00"),
        resaved(time="25.12.2026 15:06"),
        resaved(time="2026/12/25 15:06"),
        resaved(time="2026-12-25 16:06:00+01:00"),
        f"\n;;;;\n{resaved(';')}\x1a",
    ],
)
def test_a_line_is_read_as_a_spreadsheet_writes_it(line, path):
    path.write_bytes(line.encode())
    assert list(history.read(path)) == [ROUND]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("separator", "\t;")
def test_rounds_can_be_added_after_it_is_saved_in_another_encoding(separator, encoding, path):
    path.write_bytes((resaved(separator) * 2).rstrip().encode(encoding))
    later = ROUND._replace(headline="Zoë 🎲", demo=True, peekaboo=True)
    history.append(path, history.line(later))
    history.append(path, history.line(later))
    assert list(history.read(path)) == [ROUND, ROUND, later, later]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_added_rounds_keep_the_files_byte_order_and_its_one_mark(encoding, path):
    path.write_bytes(f"\ufeff{history.line(ROUND)}".encode(encoding))
    history.append(path, history.line(ROUND))
    assert path.read_bytes().decode(encoding) == "\ufeff" + history.line(ROUND) * 2
    assert list(history.read(path)) == [ROUND, ROUND]


@pytest.mark.parametrize(
    ("written", "cause"), [("01/02/2026 15:06", "month first"), ("46381.6", "not a date")]
)
def test_a_time_is_never_guessed_and_costs_no_round(written, cause, path):
    path.write_bytes(resaved(time=written).encode())
    problem, entry = history.read(path)
    assert (problem.line, problem.counted, entry) == (1, True, ROUND._replace(time=written))
    assert cause in problem.cause
    assert (entry.when, ROUND.when) == (written, "2026-12-25 15:06 UTC")


@pytest.mark.parametrize("figure", ["nan", "inf", "1e99", "9" * 400, "ten"], ids=lambda figure: figure[:4])
@pytest.mark.parametrize("column", ["gain", "expected"])
def test_a_line_with_an_impossible_figure_is_named(path, column, figure):
    path.write_bytes((resaved() + resaved(**{column: figure})).encode())
    entry, problem = history.read(path)
    assert (entry, problem.line, problem.counted) == (ROUND, 2, False)


@pytest.mark.parametrize(
    "columns", [{"staked": "12.000"}, {"gain": "1.5"}, {"demo": "me"}, {"note": "lucky"}]
)
def test_a_line_that_would_need_a_guess_is_named(path, columns):
    path.write_bytes(resaved(**columns).encode())
    assert [type(entry) for entry in history.read(path)] == [Problem]


def test_a_line_torn_anywhere_spoils_no_other(path):
    line = history.line(ROUND).encode()
    for length in range(1, len(line) - 1):
        path.write_bytes(line + line[:length])
        history.append(path, history.line(ROUND))
        first, *torn, last = history.read(path)
        assert first == last == ROUND
        assert torn and all(it.line == 2 if type(it) is Problem else it[:9] == ROUND[:9] for it in torn)


def test_a_line_past_the_limit_is_named_and_never_held(path):
    path.write_bytes(b"x" * 200 * LINE_LIMIT)
    history.append(path, history.line(ROUND))
    list(history.read(path))  # So that no import is measured.
    tracemalloc.start()
    entries, (_, peak) = list(history.read(path)), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert entries == [Problem(1, "it reaches the limit of 50,000 characters"), ROUND]
    assert peak < 20 * LINE_LIMIT


def test_a_games_words_stay_within_their_column_and_the_limit(path):
    history.append(path, history.line(ROUND._replace(headline="a\tb\r\nc", cards="x" * LINE_LIMIT)))
    [entry] = history.read(path)
    assert (entry.headline, entry.gain) == ("a b c", ROUND.gain)
