"""No text from an edited file can drive the terminal."""

import re

import pytest

from terminal import script, tuxedo

CODES = "\x1b]0;title\x07\x1b[2J\x9b31m\x08\x00"
IN_TOML = "".join(f"\\u{ord(char):04x}" for char in CODES)


def printed(*words, typed=()):
    done = tuxedo(*words, typed=typed)
    text = (done.out + done.err).replace("\r\n", "\n")
    assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", text)
    return text


@pytest.mark.parametrize("column", [0, 1, 6, 7, 8, 9])
def test_in_any_column_of_the_history_they_are_shown_as_question_marks(column, paths):
    script("demo 1", table="keno")
    cells = paths.history.read_text("utf-8").rstrip("\n").split("\t")
    cells[column] = CODES
    paths.history.write_text("\t".join(cells) + "\n", "utf-8")
    assert "?]0;title" in printed("ledger")
    assert "?]0;title" in printed("ledger", "--csv")


def test_nor_do_they_pass_from_the_save(evening, edit):
    edit(r"^\[books.bank_cents\]", f'[books.bank_cents]\n"{IN_TOML}" = 1')
    assert "?]0;title" in printed("ledger")
