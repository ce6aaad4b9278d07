"""`tuxedo ledger --csv`, down a pipe and into a file for a spreadsheet."""

import codecs
import os
import subprocess

import pytest

from support import TUXEDO
from terminal import files, script, tuxedo


@pytest.fixture
def sheet(tmp_path):
    script("demo 60", table="rouge-et-noir")
    return tmp_path / "rounds.csv"


def test_a_file_is_what_a_pipe_gets_after_a_byte_order_mark(sheet, save):
    history = save.with_name(f"{save.name}.history")
    history.write_bytes(history.read_bytes().replace(b"Rouge", "Rougé".encode()))
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}
    pipe = subprocess.run([*TUXEDO, "ledger", "--csv"], capture_output=True, env=legacy, check=True).stdout
    assert pipe.startswith(b"time,")
    assert "Rougé".encode() in pipe
    assert pipe.count(b"\r") == pipe.count(b"\r\n") == 61

    assert tuxedo("ledger", "--csv", sheet) == (0, "", "")
    assert sheet.read_bytes() == codecs.BOM_UTF8 + pipe


def test_no_file_is_written_over(sheet, save):
    before, done = files(save.parent), tuxedo("ledger", "--csv", save)
    assert (done.status, files(save.parent)) == (2, before)
    assert "already there" in done.err


def test_a_file_that_cannot_be_made_gets_one_line(sheet):
    done = tuxedo("ledger", "--csv", sheet / "rounds.csv")
    assert (done.status, done.err.count("\n")) == (1, 1)


def test_an_export_that_fails_leaves_no_file(tmp_path, save):
    save.write_text("pot = 12,5")
    assert tuxedo("ledger", "--csv", tmp_path / "rounds.csv").status == 1
    assert not (tmp_path / "rounds.csv").exists()
