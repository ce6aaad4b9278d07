"""Real child processes, ended in every way that one can be."""

import json
import random
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from support import TUXEDO
from terminal import script, tuxedo
from tuxedo.storage import savefile

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
STATE = ("pot_cents", "stakes", "count", "piles", "moves")


@contextmanager
def child(*words):
    """`tuxedo text`, once it has given its first line."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*TUXEDO, "text", *words], bufsize=0, **pipes) as process:
        try:
            assert process.stdout.readline()
            yield process
        finally:
            process.kill()


def state(reply):
    return [reply[key] for key in STATE]


@pytest.mark.parametrize("table", ["baccarat", "saloon"])
@pytest.mark.slow
def test_killed_at_any_moment_it_reopens_on_the_move_shown_or_the_one_after(table, stored, save):
    chance, lines = random.Random(table), ["", "bet left 7", "bet 9 3", "", "hit"] * 12
    stored(table)
    unbroken = script(*lines, table=table).replies
    stored(table)
    at = 0
    for _ in range(4):
        with child(table, "--json") as process:
            batch = lines[at : at + 12]
            process.stdin.write("".join(f"{line}\n" for line in batch).encode())
            shown = [process.stdout.readline() for _ in range(chance.randrange(6))]
            time.sleep(chance.random() / 300)  # Only moves the kill about: any moment must pass.
            process.kill()
            shown += [line for line in process.stdout if line.endswith(b"\n")]
        assert [state(json.loads(line)) for line in shown] == list(map(state, unbroken[at + 1 :]))[
            : len(shown)
        ]
        reopened = script(table=table)
        assert reopened.err == "", "neither damage nor a stale lock"
        at += len(shown)
        at += state(reopened.last) != state(unbroken[at])
        assert state(reopened.last) == state(unbroken[at])
    assert state(script(*lines[at:], table=table).last) == state(unbroken[-1])


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_a_signal_in_a_long_demo_ends_with_a_summary_of_what_is_saved(number, save):
    with child("keno") as process:
        process.stdin.write(b"buy 30000\n" + b"demo 20000\n")
        while b"cashier" not in process.stdout.readline():
            assert process.poll() is None
        process.send_signal(number)
        out, err = process.stdout.read().decode(), process.stderr.read()
        assert (process.wait(), err) == (0, b"")
    pot = savefile.decode(save.read_bytes())[0].pot
    assert f"Pot now ${pot // 100:,}.{pot % 100:02}" in " ".join(out.split())


def test_a_closed_pipe_ends_quietly_with_the_last_move_saved():
    with child("faro", "--json") as process:
        process.stdout.close()
        with suppress(OSError):
            process.stdin.write(b"bet K 25\nbet Q 25\n")
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    assert script().last["staked_cents"] == 25_00


def test_ctrl_c_while_it_is_still_loading_is_quiet():
    interrupted = (
        "import sys, tuxedo.cli\n"
        "class Impatient:\n"
        "    def find_spec(self, *_): raise KeyboardInterrupt\n"
        "assert 'pydantic' not in sys.modules\n"
        "sys.meta_path.insert(0, Impatient())\n"
        "sys.exit(tuxedo.cli.main(['text']))"
    )
    done = subprocess.run([sys.executable, "-c", interrupted], capture_output=True, input=b"")
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_second_copy_is_refused_until_the_first_is_gone(save):
    with child("faro", "--json"):
        before, second = save.read_bytes(), script("buy 5")
        assert (second.status, second.out, second.err.count("\n")) == (1, "", 1)
        assert "--practice" in second.err
        assert tuxedo("text", "faro", "--practice").status == 0
        assert save.read_bytes() == before
    assert script("buy 5").last["pot_cents"] == 5005_00
