"""`tuxedo lab`, as a person or a script calls it."""

import csv
import json
import os
import re
import signal
import subprocess
from contextlib import suppress

import pytest

from support import TUXEDO
from tuxedo import lab
from tuxedo.cli import _status
from tuxedo.lab import charts

SYSTEMS = "systems punto-banco player --system flat,martingale --goal 1200 --sessions 400 --seed 1 --cores 1"
COUNT = "count big-table seven --tags=0,0,0,-1,-1,-1,-1,+2,+2,0,0,0,0 --trigger 4 --shoes 300 --seed 1"


@pytest.fixture
def call(capsys):
    def call(line, *more):
        return _status(["lab", *line.split(), *map(str, more)], windowed=False), *capsys.readouterr()

    return call


def test_systems_gives_the_figures_of_the_python_call_in_every_form(call):
    runs = lab.systems("punto-banco", "player", "flat,martingale", goal=1200, sessions=400, seed=1)
    found = json.loads(call(SYSTEMS, "--json")[1])
    rows = list(csv.DictReader(call(SYSTEMS, "--csv")[1].splitlines()))
    assert (found["rounds_played"], found["complete"]) == (runs["flat"].rounds_played, True)
    for run, result, row in zip(runs.values(), found["results"], rows, strict=True):
        assert run.system == result["system"] == row["system"]
        for key in ("goal", "ruin", "ahead", "mean_net_cents", "mean_staked_cents", "edge"):
            assert getattr(run, key) == result[key] == float(row[key])
            assert list(run.intervals[key]) == result["intervals"][key]
            assert run.intervals[key] == (float(row[f"{key}_low"]), float(row[f"{key}_high"]))
        assert run.percentiles_cents[5] == result["percentiles_cents"]["5"] == int(row["p5_cents"])
    status, words, errors = call(SYSTEMS)
    assert (status, errors) == (0, "")
    assert f"{runs['martingale'].ruin:.2%}" in words and words.endswith(f"{lab.summary(runs)}\n")


def test_the_length_of_a_session_and_the_stop_loss_in_every_form(call):
    runs = lab.systems(
        *SYSTEMS.split()[1:3], "flat,martingale", goal=1200, sessions=400, seed=1, stop_loss=150
    )
    line, run = f"{SYSTEMS} --stop-loss 150", runs["martingale"]
    found, words = json.loads(call(line, "--json")[1]), call(line)[1]
    result, (_, row) = found["results"][1], csv.DictReader(call(line, "--csv")[1].splitlines())
    assert (found["stop_loss_cents"], row["stop_loss_cents"]) == (150_00, "15000")
    assert found["exact_edge"] == float(row["exact_edge"]) == pytest.approx(-0.012350813)
    for key in ("stopped", "out_of_rounds", "mean_rounds", "median_rounds"):
        assert getattr(run, key) == result[key] == float(row[key])
        assert result["intervals"][key] == [float(row[f"{key}_low"]), float(row[f"{key}_high"])]
    assert run.deviation_rounds == result["deviation_rounds"] == float(row["deviation_rounds"])
    assert run.percentiles_rounds[95] == result["percentiles_rounds"]["95"] == int(row["p95_rounds"])
    assert re.search(
        rf"martingale +{run.mean_rounds:.1f} +{run.median_rounds} +{run.deviation_rounds:.1f}", words
    )
    assert f"{run.stopped:.2%}" in words and "loses 1.235%" in words
    assert [list(row).index(it) for it in ("rounds_played", "edge_high", "complete")] == [7, 19, 31]


def test_a_row_for_each_session_goes_to_stdout_or_to_a_new_file(call, tmp_path):
    line, file = SYSTEMS.replace("player", "banker"), tmp_path / "sessions.csv"
    found = json.loads(call(line, "--json", "--sessions-csv", file)[1])
    written = file.read_text(encoding="utf-8-sig").splitlines()
    assert written == call(line, "--sessions-csv")[1].splitlines()
    assert written[0] == "system,session,ending,rounds,final,net,staked"
    for result in found["results"]:
        rows = [row for row in csv.DictReader(written) if row["system"] == result["system"]]
        assert [int(row["session"]) for row in rows] == list(range(1, 401))
        assert sum(row["ending"] == "goal" for row in rows) / 400 == result["goal"]
        assert sum(int(row["rounds"]) for row in rows) == result["rounds_played"]
        assert sum(float(row["net"]) for row in rows) == pytest.approx(4 * result["mean_net_cents"])
        assert sum(float(row["staked"]) for row in rows) == pytest.approx(4 * result["mean_staked_cents"])
    status, words, errors = call(line, "--sessions-csv", file)
    assert (status, words, "already there" in errors) == (2, "", True)
    assert file.read_text(encoding="utf-8-sig").splitlines() == written


def test_removal_in_every_form(call):
    found = json.loads(call("removal big-table seven --json")[1])
    assert list(found["removal"]) == ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    eight = list(csv.DictReader(call("removal big-table seven --csv")[1].splitlines()))[7]
    assert eight == {"rank": "8", "removal": str(found["removal"]["8"]), "tag": "2"}
    suggested = call("removal punto-banco seven --rule side_bets=yes")[1].partition("tuxedo lab ")[2]
    assert call(suggested, "--shoes", 10)[0] == 0


def test_count_in_every_form(call):
    found = json.loads(call(COUNT, "--json")[1])
    (row,) = csv.DictReader(call(COUNT, "--csv")[1].splitlines())
    assert all(found[key] == float(row[key]) != 0 for key in ("share", "edge", "units_per_shoe", "error"))
    assert f"{found['units_per_shoe']:+.4f}" in call(COUNT)[1]
    assert "no bet was made" in call(COUNT, "--trigger", 9999)[1]


def test_a_unit_that_becomes_a_ticket_is_told(call):
    _, words, errors = call("systems keno ticket --unit $10 --bankroll 1,000.50 --sessions 9 --json")
    assert (json.loads(words)["unit_cents"], json.loads(words)["bankroll_cents"]) == (1_20, 1000_50)
    assert errors == "This table sells tickets at set prices, so the unit is a ticket of $1.20.\n"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "First name an experiment, which is systems, removal or count"),
        ("systems punto-banco", "required: SPOT"),
        ("systems punto-banco dragon", "There is no spot 'dragon'"),
        ("systems punto-banco tie --unit 50 --bankroll 20", "more than the bankroll"),
        ("systems punto-banco tie --unit 1,0", "'1,0' is not a number"),
        ("systems punto-banco tie --unit .", "'.' is not a number"),
        ("systems punto-banco tie --json --csv", "not allowed with"),
        ("systems punto-banco tie --chart out.png", "tuxedo-casino[plots]"),
        (
            "systems punto-banco tie --stop-loss 5",
            "from one unit ($10) to the whole bankroll ($1,000), not $5",
        ),
        ("systems punto-banco tie --stop-loss 1001", "not $1,001"),
        ("systems punto-banco tie --stop-loss 0", "The stop-loss must be"),
        ("systems punto-banco tie --sessions-csv --json", "the name of a file"),
        ("systems punto-banco tie --sessions-csv nowhere/s.csv", "no folder"),
        ("systems punto-banco tie --sessions-csv --sessions 2000000", "ask for fewer"),
        ("removal keno ticket", "Keno has no cards"),
        ("removal banco hand", "at Banco the limit depends on the other players"),
        (
            "count faro K --tags=1,1,1,1,1,1,1,1,1,1,1,1 --trigger -1",
            "thirteen tags, ace first, and that is 12",
        ),
    ],
)
def test_nonsense_gets_one_line(call, monkeypatch, line, reason):
    monkeypatch.setattr(charts, "find_spec", lambda name: None)
    status, words, errors = call(line)
    assert (status, words, errors.count("\n")) == (2, "", 1)
    assert reason in errors


def test_ctrl_c_reports_what_was_done(call, capsys, monkeypatch):
    def interrupted(*args, progress, **more):
        def once(done, runs):
            progress(done, runs)
            raise KeyboardInterrupt

        return systems(*args, progress=once, **more)

    systems = lab.systems
    monkeypatch.setattr(lab, "systems", interrupted)
    with pytest.raises(KeyboardInterrupt):
        call(SYSTEMS, "--sessions", 10**6, "--json")
    words, errors = capsys.readouterr()
    assert (json.loads(words)["sessions"], json.loads(words)["complete"]) == (4096, False)
    assert errors == "Stopped early: this is what was done.\n"


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize("ending", ["Ctrl-C", "a kill"])
def test_a_terminal_shows_progress_and_no_core_works_on_after(ending):
    import pty

    ours, theirs = pty.openpty()
    command = [*TUXEDO, "lab", *SYSTEMS.split(), "--sessions", "600000", "--cores", "2", "--json"]
    options = {"stdout": subprocess.PIPE, "stderr": theirs, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen(command, start_new_session=True, **options) as child:
        os.close(theirs)
        shown = b""
        while not re.search(rb"[1-9]\d?%", shown):
            shown += os.read(ours, 4096)
        os.killpg(child.pid, signal.SIGINT) if ending == "Ctrl-C" else child.kill()
        with suppress(OSError):  # The terminal closes when the last process has gone.
            while more := os.read(ours, 4096):
                shown += more
        report = child.stdout.read()
    os.close(ours)
    if ending == "a kill":
        assert (child.returncode, report) == (-signal.SIGKILL, b"")
    else:
        assert (child.returncode, json.loads(report)["complete"], b"Traceback" in shown) == (
            130,
            False,
            False,
        )
        assert 0 < json.loads(report)["sessions"] < 600_000


def test_a_count_of_few_bets_says_that_they_are_too_few(call):
    assert "too few" in call(COUNT.replace("--shoes 300", "--shoes 20"))[1]
    assert "too few" not in call(COUNT)[1]
