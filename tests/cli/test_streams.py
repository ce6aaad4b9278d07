"""Text goes in and comes out whole, on a pipe and on a console that lacks some letters."""

import os
import subprocess

import pytest

from support import TUXEDO
from terminal import tuxedo


def piped(*words, typed=b"", **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    done = subprocess.run([*TUXEDO, *words], input=typed, capture_output=True, env=inherited | variables)
    assert b"Traceback" not in done.stderr
    return done


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_pipe_carries_utf_8_both_ways(encoding, save):
    done = piped("text", "tabletop", typed="seat d8 Zoë\r\nseat d6 Łucja\r\n".encode(encoding))
    for name in ("Zoë", "Łucja"):
        assert name in done.stdout.decode()
        assert name in save.read_text(encoding="utf-8")


def test_an_encoding_that_is_asked_for_is_used(save):
    done = piped("text", "tabletop", typed="seat d8 Zoë\n".encode("cp1252"), PYTHONIOENCODING="cp1252")
    assert "Zoë" in done.stdout.decode("cp1252")
    assert "Zoë" in save.read_text(encoding="utf-8")


def test_a_line_in_another_encoding_is_refused_and_the_next_is_read(save):
    done = piped("text", "tabletop", typed="seat d8 Zoë\nseat d8 Doc\n".encode("cp1252"))
    assert b"That line is not UTF-8 text." in done.stdout
    kept = save.read_text(encoding="utf-8")
    assert ("Zo" in kept, "Doc" in kept) == (False, True)


def test_an_ascii_console_gets_the_nearest_letters():
    refait = "KS KH KD 2S QS QH QD 2H"
    typed = b"bet rouge 5\ndeal\nbaccarat\nbet cheval 5\n"
    done = piped("text", "rouge-et-noir", "--deal", refait, typed=typed, PYTHONIOENCODING="ascii")
    assert b"Apres. Refait at 32" in done.stdout
    assert b"Down: $5 on A cheval" in done.stdout


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", "'zoe-l'"), ("latin-1", "'zoë-l'")])
def test_an_error_keeps_the_letters_that_the_console_has(encoding, shown):
    assert shown in piped("odds", "zoë–ł", PYTHONIOENCODING=encoding).stderr.decode(encoding)


@pytest.mark.skipif(os.name == "nt", reason="a file's name on Windows is text, not bytes")
def test_a_stray_byte_in_a_file_s_name_is_shown_as_a_question_mark():
    assert b"caf?.toml" in piped("--help", TUXEDO_SAVE="caf\udce9.toml").stdout


@pytest.mark.parametrize("command", ["tables", "odds keno", "ledger", "simulate keno --rounds 5 --cores 1"])
def test_a_report_holds_no_escape_codes_even_for_a_terminal(command, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    out = tuxedo(*command.split()).out
    assert "eno" in out
    assert "\x1b" not in out
