"""Saves spoiled at seeded random: no traceback, no lost cent, and no file thrown away."""

import random
import re

import pytest

from support import CATALOG
from terminal import balances, files, script
from tuxedo.storage import savefile

TABLES = [game.tables[0].id for game in CATALOG.games() if type(game).__module__.startswith("tuxedo_")]
VALUES = ("0", "-1", "1.5", "nan", "true", '""', '"AS"', '"??"', "[]", "[[]]", "{}", "9" * 30, "1987-06-01")


def a_byte(chance, data):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randrange(2)) + data[at + 1 :]


def a_line(chance, data):
    lines = data.splitlines(keepends=True)
    line = lines.pop(chance.randrange(len(lines)))
    for _ in range(chance.randrange(3)):
        lines.insert(chance.randrange(len(lines)), line)
    return b"".join(lines)


def a_value(chance, data):
    found = chance.choice(list(re.finditer(rb'(?<== )("[^"]*"|[-\w.]+)', data)))
    return data[: found.start()] + chance.choice(VALUES).encode() + data[found.end() :]


def a_word(chance, data):
    one, other = chance.sample(list(re.finditer(rb"\w+", data)), 2)
    return data[: one.start()] + other[0] + data[one.end() :]


def wealth(books):
    return books.pot + books.staked


@pytest.mark.slow
@pytest.mark.parametrize("mutate", [a_byte, a_line, a_value, a_word])
@pytest.mark.parametrize("table", TABLES)
def test_a_mutated_save_costs_no_cent_that_its_pot_line_still_shows(table, mutate, stored, save):
    chance = random.Random(f"{table} {mutate.__name__}")
    for _ in range(10):
        for path in save.parent.iterdir():
            path.unlink()
        original = stored(table).encode()
        save.write_bytes(mutated := mutate(chance, original))

        done = script(table=table)
        if done.status:
            assert "newer" in done.err
            assert save.read_bytes() == mutated
            continue
        books = savefile.decode(save.read_bytes())[0]
        assert balances(books)
        if "was damaged" in done.err:
            assert mutated in files(save.parent).values()
        if "was damaged" in done.err or original.splitlines()[1] in mutated.splitlines():
            assert wealth(books) == wealth(savefile.decode(original)[0])

        played = script("demo 2", table=table)
        assert not re.search("damaged|impossible|edited", played.err), "once mended, it stays mended"
        assert "went wrong" not in played.out
        assert balances(savefile.decode(save.read_bytes())[0])
