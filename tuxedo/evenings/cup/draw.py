"""A Cup's code, such as `1-K7M2Q`, and the five matches that it stands for."""

import re
import tomllib
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.favours import Held, in_order
from tuxedo.kit import Chance, Refusal, Shorthand, joined, quoted

CUP = "cup"
"""The id of whichever match of a Cup is being played."""
GRADES = 5
ROUNDS = ("The first match", "The second match", "The quarter-final", "The semi-final", "The final")
LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LENGTH = 5
_RADIO = (
    "Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November Oscar Papa "
    "Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
)
EXAMPLE = "1-K7M2Q"
_TEACHER = "curate"


class _Pairing(NamedTuple):
    rival: str
    table: str
    rounds: int


def new_code(grade: int, chance: Chance, first_match: bool = False) -> str:
    """A player's `first_match` is against the rival who shows the game's one rule most plainly."""
    while True:
        code = f"{grade}-{''.join(chance.choice(LETTERS) for _ in range(_LENGTH))}"
        if not first_match or _pairings(Chance(f"cup/{code}"))[0].rival == _TEACHER:
            return code


def spelt(code: str) -> str:
    """As it is, for the eye. For the ear each letter is a word, since a voice would run them together."""
    said = [
        next((word for word in _RADIO.split() if word[0] == letter), letter)
        for letter in code
        if letter != "-"
    ]
    return joined([Shorthand(code, ", ".join(said))])


def read_code(typed: str) -> str:
    """In any case, with or without its hyphen. O, I and L are taken for the digits that they resemble."""
    plain = re.sub(r"[\s\-‐-―]", "", typed).upper().translate(_LOOK_ALIKES)
    if not re.fullmatch(f"[1-{GRADES}][{LETTERS}]{{{_LENGTH}}}", plain):
        shape = f"a grade from 1 to {GRADES} and then five letters or digits, as in " + spelt(EXAMPLE) + "."
        raise Refusal(
            (f"{quoted(typed)} is not a Cup's code, which is " if plain else "A Cup's code is ") + shape
        )
    return f"{plain[0]}-{plain[1:]}"


def grade_named(typed: str) -> int:
    """0 unless it is a grade's digit alone."""
    return int(typed) if typed in map(str, range(1, GRADES + 1)) else 0


def grade_of(code: str) -> int:
    return int(code[0])


def grade_in_words(grade: int) -> str:
    return str(_recipe()["grades"][grade - 1]["says"])


@lru_cache(maxsize=2)
def matches_of(code: str, catalog: Catalog) -> tuple[Evening, ...]:
    """Slow the first time, since each table's odds are worked out."""
    recipe, chance = _recipe(), Chance(f"cup/{code}")
    grade, drawn = recipe["grades"][grade_of(code) - 1], _pairings(chance)
    bet_last = chance.shuffled(range(2, len(drawn)))[: grade["rivals_bet_last"]]
    offers, matches = _offers(chance), []
    for number, (rival, table, usual_rounds) in enumerate(drawn):
        rounds = recipe["rounds_if_the_rival_bets_last"] if number in bet_last else usual_rounds
        document = {key: recipe[key] for key in ("purse", "chip", "limit")} | {
            "name": ROUNDS[number],
            "rival": rival,
            "rival_purse": recipe["purse"] + grade["head_starts"][number] * recipe["chip"],
            "courses": [recipe["tables"][table] | {"rounds": rounds}],
        }
        evening = files.from_document(document, CUP, catalog)
        assert evening.match
        # A shorter offer drops first what this table has no use for.
        usable_first = sorted(chance.shuffled(offers[number]), key=recipe["no_use"].get(table, []).count)
        offered = tuple(in_order(usable_first[: grade["offered"]]))
        matches.append(replace(evening, match=evening.match._replace(offered=offered, number=number)))
    return tuple(matches)


def match_with(draw: tuple[Evening, ...], number: int, favours: Held) -> Evening:
    """One of a draw's matches, for a player who brings these favours to it."""
    evening = draw[number]
    assert evening.match
    return replace(evening, match=evening.match._replace(favours=favours, draw=draw))


def _pairings(chance: Chance) -> list[_Pairing]:
    recipe, drawn = _recipe(), list[_Pairing]()
    for kind in (recipe["first"], *recipe["middle"], recipe["final"]):
        unused = [name for name in kind["rivals"] if name not in [it.rival for it in drawn]]
        drawn.append(_Pairing(chance.choice(unused), chance.choice(kind["tables"]), kind["rounds"]))
    return [drawn[0], *chance.shuffled(drawn[1:-1]), drawn[-1]]


def _offers(chance: Chance) -> list[list[str]]:
    """One for each match, and some to spare."""
    recipe = _recipe()
    first = chance.choice([offer for offer in recipe["offers"] if recipe["first"]["withheld"] not in offer])
    return [first, *chance.shuffled([offer for offer in recipe["offers"] if offer != first])]


@cache
def _recipe() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("draw.toml").read_text(encoding="utf-8"))
