"""Trait rolls: the better of a skill die and a d6, each rolled again and added on its top face."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tuxedo.kit import Blank, Chance, Message, Refusal, Shorthand, listed, quoted

WILD_DIE = 6
RAISE = 4
FURTHER_TRY = -2
"""The penalty for each earlier try at the same thing in a game."""
JOKER_TARGET = 4
ROLL_FOR_ME = "roll"
MOST = 99
"""The largest roll or modifier that may be typed."""


@dataclass(frozen=True)
class Roll:
    who: str
    """A character's name; empty for the dealer."""
    sides: int
    skill: tuple[int, ...] = ()
    """The skill die's faces, all but the last being its top one."""
    wild: tuple[int, ...] = ()
    typed: int = 0
    """A roll made with real dice, in place of the faces."""
    modifier: int = 0

    @property
    def total(self) -> int:
        return (self.typed or max(sum(self.skill), sum(self.wild))) + self.modifier

    @property
    def how(self) -> str:
        """The dice and the modifier that make the total."""
        skill, wild = ("+".join(map(str, faces)) for faces in (self.skill, self.wild))
        real = f"{self.typed} on real dice" if self.modifier else "real dice"
        dice = real if self.typed else f"d{self.sides} {skill}, wild die {wild}"
        return Message("{}, {}", dice, _signed(self.modifier)) if self.modifier else dice

    def __str__(self) -> str:
        return f"{self.total} ({self.how})"


@dataclass(frozen=True)
class Contest:
    attempt: Roll
    against: Roll | None = None
    """`None` under the joker rule, whose target is fixed."""

    @property
    def target(self) -> int:
        return self.against.total if self.against else JOKER_TARGET

    @property
    def outcome(self) -> Literal["failure", "success", "raise"]:
        margin = self.attempt.total - self.target
        return "failure" if margin < 0 else "success" if margin < RAISE else "raise"

    def __str__(self) -> str:
        return f"{self.attempt} against {self.against or self.target}"


def roll(chance: Chance, who: str, sides: int, typed: int = 0, modifier: int = 0) -> Roll:
    if typed:
        return Roll(who, sides, typed=typed, modifier=modifier)
    return Roll(who, sides, _roll_die(chance, sides), _roll_die(chance, WILD_DIE), modifier=modifier)


@cache
def blanks(*rolls: str, roller: str = "cheat") -> tuple[Blank, ...]:
    how = f"Type what real dice showed, or leave '{ROLL_FOR_ME}' and the table rolls."
    whose = f"The {roller}'s roll.", "The opponent's roll."
    examples = listed([_signed(2), _signed(-1)])
    hint = Message("The game master's modifier to the {}'s roll, such as {}.", roller, examples)
    asked = [Blank(name, ROLL_FOR_ME, hint=f"{who} {how}") for name, who in zip(rolls, whose, strict=False)]
    return *asked, Blank("modifier", _signed(0), hint=hint)


def read(words: Sequence[str], rolls: int) -> tuple[list[int], int]:
    """The typed rolls, with 0 for each left to the table, and the modifier.

    Any may be left out: a sign marks the modifier, so `+2` alone is enough.
    """
    modifier = 0
    if len(words) > rolls or (words and words[-1][0] in "+-"):
        *words, last = words
        if not re.fullmatch("[+-]?[0-9]{1,2}", last):
            raise Refusal(
                Message("A modifier is {} to {}, not {}.", _signed(-MOST), _signed(MOST), quoted(last))
            )
        modifier = int(last)
    if len(words) > rolls:
        raise Refusal(f"That takes {'one roll' if rolls == 1 else 'two rolls'} and a modifier at most.")
    return [*map(_typed, words), *[0] * (rolls - len(words))], modifier


def possible(made: Roll) -> bool:
    """Whether dice could have fallen so."""
    if made.sides not in (4, 6, 8, 10, 12) or abs(made.modifier) > 10**6:
        return False
    if made.typed:
        return 1 <= made.typed <= MOST and not made.skill and not made.wild
    return all(
        faces and set(faces[:-1]) <= {sides} and 1 <= faces[-1] < sides
        for faces, sides in ((made.skill, made.sides), (made.wild, WILD_DIE))
    )


def _roll_die(chance: Chance, sides: int) -> tuple[int, ...]:
    """The faces that a die shows: its top face earns another roll."""
    faces = [chance.below(sides) + 1]
    while faces[-1] == sides:
        faces.append(chance.below(sides) + 1)
    return tuple(faces)


def _typed(word: str) -> int:
    if word.lower() == ROLL_FOR_ME:
        return 0
    if not re.fullmatch("[1-9][0-9]?", word):
        raise Refusal(
            f"A roll is what real dice showed, 1 to {MOST}, or '{ROLL_FOR_ME}', not {quoted(word)}."
        )
    return int(word)


def _signed(modifier: int) -> str:
    sign = Shorthand("-", "minus ") if modifier < 0 else Shorthand("+", "plus ")
    return Message("{}{}", sign, abs(modifier))
