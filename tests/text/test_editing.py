"""Completion, and a real terminal."""

import os
import select
import subprocess

import pytest

from support import TUXEDO, play, practice
from tuxedo.kit import DECK
from tuxedo.text.commands import Commands
from tuxedo.text.editing import completions


def completed(session, line):
    before, _, word = line.rpartition(" ")
    return " ".join(completions(before, word, Commands(session).scope()))


@pytest.mark.parametrize(
    ("table", "line", "found"),
    [
        ("faro", "de", "deal demo"),
        ("punto-banco", "de", "demo"),
        ("punto-banco", "bet ", "banker player tie"),
        ("punto-banco", "bet 25 on B", "banker"),
        ("punto-banco", "25 t", "tie"),
        ("punto-banco", "bet tie 5 ", ""),
        ("saloon", "bet q", "q"),
        ("saloon", "bet q-", "q-k"),
        ("saloon", "bet q 5 c", "copper"),
        ("keno", "pick ", "quick"),
        ("keno", "table ke", "keno keno-lounge"),
        ("keno", "help le", "ledger"),
    ],
)
def test_tab_offers_what_the_table_would_take(table, line, found):
    assert completed(practice(table), line) == found


def test_tab_follows_the_bets_and_the_last_three_cards():
    session = practice("faro", " ".join(str(card) for card in DECK if str(card) not in ("5C", "9C", "KC")))
    play(session, *["deal"] * 24, "bet K 5")
    assert [completed(session, line) for line in ("remove ", "call ", "call 9 ")] == ["all k", "5 9 k", "5 k"]


def test_a_terminal_completes_edits_and_recalls_lines(tmp_path):
    pytest.importorskip("readline")
    ours, theirs = pytest.importorskip("pty").openpty()
    environment = os.environ | {"TERM": "dumb", "INPUTRC": os.devnull}
    command = [*TUXEDO, "text", "punto-banco", "--practice"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as child:

        def after(keys, ending="\n> "):
            os.write(ours, keys.encode())
            shown = ""
            while ending not in shown and select.select([ours], [], [], 60)[0]:
                shown += os.read(ours, 4096).decode()
            return shown

        try:
            assert "\x1b" not in after("")
            assert "$25 on Banker" in after("be\tba\t25\r")
            assert "$50 on Banker" in after("\x10\r")  # Ctrl-P, like the up arrow.
            assert "$15 on Tie" in after("5 on tie\x011\r")  # Ctrl-A goes to the start.
            assert "Good night." in after("\x04", "Good night.")
            assert child.wait(60) == 0
        finally:
            child.kill()
            os.close(ours)
            os.close(theirs)
