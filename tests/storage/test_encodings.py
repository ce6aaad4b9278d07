"""A file means the same in whichever encoding an editor has saved it, however short it is."""

from contextlib import suppress
from itertools import product

import pytest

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
    "Glück, Spaß",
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


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Soirée à Deauville", "cp1252"),
        ("Søren på Fanø", "cp1252"),
        ("Wieczór w Łodzi", "cp1250"),
        ("Пиковая дама", "cp1251"),
        ("Καλή τύχη", "cp1253"),
        ("Şanslı gece", "cp1254"),
        ("日本語のメモ", "shift-jis"),
        ("赌场之夜", "gbk"),
        ("행운의 밤", "cp949"),
        ("~{Al~} +AGE-", "utf-8"),
    ],
)
def test_a_few_words_are_enough_to_tell_the_code_page(name, encoding):
    text = f'name = "{name}"\npurse = 100\ntarget = 500\n[[courses]]\ntable = "faro"\nrounds = 3\n'
    assert toml_reader.decode(text.encode(encoding)) == text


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


def test_the_checksum_that_earlier_releases_wrote_is_dropped_without_a_word(evening, paths, opened):
    checksum = "# Tuxedo wrote this in UTF-8: 0badc0de\n"
    for path, text in ((paths.save, evening), (paths.good, evening), (paths.settings, "volume = 3\n")):
        path.write_text(text + checksum)
    session = opened()
    session.change_settings(speed=2)
    assert (session.books.pot, session.settings.volume, session.notices) == (4875_00, 3, [])
    assert "UTF-8" not in paths.save.read_text() + paths.settings.read_text()
