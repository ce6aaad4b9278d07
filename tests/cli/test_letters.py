"""The 1987 letters, typed in every way, and a `*` that a shell has already expanded."""

import shutil
import subprocess
import sys

import pytest

from tuxedo.cli import arguments, letters

SILENT_MONO = {"sound": False, "mono": True}
FOLDERS = {
    "empty": [],
    "one file": ["notes.txt"],
    "a checkout": ["README.md", "docs", "games", "saves", "tests", ".git"],
    "awkward": ["--help", "-x", "MS Word.doc", "MSDOS.SYS", "a b", "ledger", "M", "text", "é"],
    "commands": ["ledger", "odds"],
}


def chosen(*words):
    args = arguments.parse(list(words))
    assert args.command == ""
    return letters.parse(args.letters)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "here"


@pytest.mark.parametrize("line", ["MS", "sm", "m s", "/M /s", "/M/S", "M --fullscreen S", "CMS", "c s m"])
def test_letters_come_in_any_order_and_case_together_or_apart(line):
    assert chosen(*line.split()) == (SILENT_MONO, False)


@pytest.mark.parametrize(("line", "mono"), [("MC", False), ("CM", True), ("m C", False), ("/c /M", True)])
def test_of_m_and_c_the_later_wins(line, mono):
    assert chosen(*line.split()).settings == {"mono": mono}


def test_no_letters_change_no_setting():
    assert chosen() == ({}, False)


@pytest.mark.parametrize("line", ["*", "/*", "S*", "* m"])
def test_a_quoted_star_skips_the_show(line):
    assert chosen(*line.split()).skip_show


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize("contents", FOLDERS)
@pytest.mark.parametrize(
    ("line", "settings"),
    [("*", {}), ("MS*", SILENT_MONO), ("m * s", SILENT_MONO), ("* --table faro", {}), ("--table faro *", {})],
)
def test_an_unquoted_star_is_recovered_from_what_the_shell_made_of_it(line, settings, contents, folder):
    for name in FOLDERS[contents]:
        (folder / name).touch()
    expanded = subprocess.run(["sh", "-c", f"printf '%s\\n' {line}"], capture_output=True, encoding="utf-8")
    assert chosen(*expanded.stdout.splitlines()) == (settings, True)


def test_a_file_that_happens_to_share_a_name_is_not_taken_for_a_star(folder):
    for name, words in {"MS": "MS", "text": "--practice text", "faro": "--table faro"}.items():
        (folder / name).touch()
        assert "*" not in getattr(arguments.parse(words.split()), "letters", [])
        (folder / name).unlink()


def test_a_lone_command_is_the_command_even_if_a_star_could_have_given_it(folder):
    (folder / "ledger").touch()
    assert arguments.parse(["ledger"]).command == "ledger"
