"""Sentences that keep their cards, sums and people as data, and the one place where those are worded."""

from collections.abc import Iterable
from functools import cached_property
from operator import is_not
from typing import NamedTuple, SupportsIndex, TypeVar, cast

from tuxedo.kit.people import POT, Who, Whose

T = TypeVar("T")

_HOST = "the host"
"""What the other players call the owner of the pot, who has no name."""
_PLAIN = frozenset({str, int, bool, type(None)})


class Sum(NamedTuple):
    """An amount of money. `money` makes these."""

    cents: int
    unit: str
    exact: bool
    signed: bool
    bare: bool


class Shorthand(NamedTuple):
    """Something that is written one way and said another: `Shorthand("x3", "three times")`."""

    written: str
    said: str


class Capital(NamedTuple):
    """A part that begins a sentence."""

    part: object


class Message(str):
    """Text whose `{}` are filled with data: `Message("{} the {}", Who("Ann", "draw"), card)`.

    It is a `str`, worded for the eye and for the owner of the pot, and may stand wherever the kit takes
    one. The house words it again for each player, and for the ear. `+` and `joined` keep the data, but an
    f-string keeps only the wording.
    """

    _parts: tuple[object, ...]

    def __new__(cls, template: str, *values: object) -> "Message":
        first, *rest = template.split("{}")
        return joined([first, *(part for pair in zip(values, rest, strict=True) for part in pair)])

    def __add__(self, other: str) -> "Message":
        return joined([self, other])

    def __radd__(self, other: str) -> "Message":
        return joined([other, self])

    def __mul__(self, times: SupportsIndex) -> "Message":
        return joined([self] * times)

    def __reduce__(self) -> tuple[object, ...]:
        return joined, (self._parts,)

    @cached_property
    def _is_the_same_to_all(self) -> bool:
        """Most name no player, and a table's hundred labels are worded again for each guest."""
        return not any(map(_may_name, self._parts))


def joined(parts: Iterable[object], between: str = "") -> Message:
    """One message made of several parts, as `str.join` would make it, but leaving out empty ones."""
    kept = [part for part in parts if part != ""]
    if between != "":
        kept = [piece for part in kept for piece in (between, part)][1:]
    # A part that is a message is already worded for the eye and for the owner of the pot.
    words = [part if isinstance(part, str) else _worded(part, POT, False) for part in kept]
    message = str.__new__(Message, "".join(words))
    message._parts = tuple(kept)
    return message


def sentences(*parts: object) -> Message:
    """Each part that is not empty, with a full stop unless it has its own ending: `Player wins. Again?`"""
    told = [joined([part]) for part in parts]
    return joined([it + "." * (it[-1] not in ".?!:…") for it in told if it], " ")


def outline(text: str) -> str:
    """A message without its sums and numbers, which stays the same while only those change."""
    if not isinstance(text, Message):
        return text
    kept = [part for part in text._parts if not isinstance(part, Sum | int)]
    return joined([outline(part) if isinstance(part, str) else part for part in kept])


def aloud(text: str) -> str:
    """A message as it should be spoken. A plain string is spoken as it is written.

    A save keeps only a message's wording, so this is also the form to keep in a game's state.
    """
    return _worded(text, POT, True)


def addressed(value: T, listener: str) -> T:
    """A message, or tuples with messages anywhere inside them, worded for one player."""
    if listener == POT:
        return value
    if isinstance(value, Message):
        if value._is_the_same_to_all:
            return value
        return cast(T, joined([addressed(part, listener) for part in value._parts]))
    if isinstance(value, Who | Whose):
        return cast(T, _worded(value, listener, False))
    if isinstance(value, tuple):
        parts = [it if type(it) in _PLAIN else addressed(it, listener) for it in value]
        if any(map(is_not, parts, value)):
            return cast(T, getattr(value, "_make", tuple)(parts))
    return value


def _may_name(part: object) -> bool:
    if isinstance(part, Message):
        return not part._is_the_same_to_all
    return isinstance(part, Who | Whose) or (isinstance(part, tuple) and any(map(_may_name, part)))


def _worded(part: object, listener: str, spoken: bool) -> str:
    if type(part) is str:
        return part
    match part:
        case Message():
            return "".join([_worded(each, listener, spoken) for each in part._parts])
        case Sum():
            return _sum(part, spoken)
        case Shorthand(written, said):
            return _worded(said, listener, True) if spoken else written
        case Who(player, verb):
            words = f"you {verb}" if player == listener else f"{player or _HOST} {_third_person(verb)}"
            return words.rstrip()
        case Whose(player):
            return "your" if player == listener else f"{player or _HOST}'s"
        case Capital(inner):
            words = _worded(inner, listener, spoken)
            return words[:1].upper() + words[1:]
    return getattr(part, "said", str(part)) if spoken else str(part)


def _sum(amount: Sum, spoken: bool) -> str:
    cents, unit, exact, signed, bare = amount
    whole, part = divmod(abs(cents), 100)
    figure = f"{whole:,}.{part:02}" if part or exact else f"{whole:,}"
    # A voice may pass over a sign, which would make a loss sound like a win.
    minus, plus = ("minus ", "plus ") if spoken else ("-", "+")
    sign = minus if cents < 0 else plus if signed and cents else ""
    if not unit:
        return f"{sign}{'' if bare else '$'}{figure}"
    return f"{sign}{figure.rstrip('0') if part else whole} {unit}{'' if abs(cents) == 100 else 's'}"


def _third_person(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    regular = first + ("es" if first.endswith(("s", "ch", "sh", "o")) else "s" if first else "")
    return {"have": "has", "are": "is"}.get(first, regular) + space + rest
