"""A file means the same in whichever encoding an editor has saved it, however short it is."""

import subprocess
import sys
from contextlib import suppress
from itertools import product

import pytest

from support import play
from tuxedo.storage import savefile, toml_reader
from tuxedo.storage.settings import Preferences, Settings

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
LEGACY = ["cp1250", "cp1251", "cp437", "mac-roman", "shift-jis", "gbk"]
NOTES = [
    "",
    "é",
    "café",
    "5 €",
    "банк",
    "日本語のメモ",
    "Zoë 🎲",
    "Żółć ť",
    "ÀÉÎÕÜ ß",
    "“mine” – ok",
    "###!!??",
]


def as_saved(line, encoding):
    """The line with each note that the encoding can hold, above it and below, and with either newline."""
    for note, form, newline in product(NOTES, ["# {1}\n{0}", "{0}\n# {1}\n"], ["\n", "\r\n"]):
        text = form.format(line, note)
        with suppress(UnicodeEncodeError):
            yield text, text.replace("\n", newline).encode(encoding)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("line", ["pot=5", "pot = 5000", "pot = “$5,000”", 'who = "Zoë"'])
def test_every_letter_comes_through(line, encoding):
    for text, data in as_saved(line, encoding):
        assert toml_reader.decode(data) == text


@pytest.mark.parametrize("encoding", LEGACY)
def test_a_comment_in_any_other_code_page_costs_no_value(encoding, paths):
    for line in ("pot=5", "pot = 5.00"):
        assert {savefile.decode(data)[0].pot for _, data in as_saved(line, encoding)} == {5_00}
    for _, data in as_saved("volume = 3", encoding):
        paths.settings.write_bytes(data)
        assert Preferences(paths.settings).now == Settings(volume=3)


@pytest.mark.parametrize(
    "data",
    [
        "pot = “$5”\n# ť\n".encode("cp1250"),
        b"\xef\xbb\xbfpot = 5\n# caf\xe9\n",
        b"\xef\xbb\xbf\xef\xbb\xbfpot = 5",
        b"pot = 5  # a form \x0c feed",
        "\ufeffpot = 5".encode("utf-32-be"),
        "# coding: utf-16\npot = 5\n".encode("cp1252"),
    ],
)
def test_a_muddled_file_is_still_read(data):
    assert savefile.decode(data)[0].pot == 5_00


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_the_stamp_does_not_vouch_for_a_file_that_was_saved_again(encoding):
    text = toml_reader.stamped('who = "Zoë"\n'.encode()).decode()
    assert toml_reader.decode(text.encode(encoding)).rstrip() == 'who = "Zoë"'


def test_a_launch_on_tuxedos_own_files_does_not_import_the_detector(opened):
    session = opened("tabletop")
    play(session, "buy 1")
    session.change_settings(visited=["Zoë"])
    session.close()
    code = "import sys, tuxedo.cli as c; c.main(['text']); sys.exit('charset_normalizer' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
