"""The ordinary ways of placing a bet and taking one back, read by the names of the table's spots."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine import betting
from tuxedo.kit import RANKS, Message, Options, Refusal, Spot, joined, money, parse_amount
from tuxedo.text.plain import words
from tuxedo.text.plain.words import Words

VERBS = ("bet", "b", "put", "place", "wager", "stake", "back", "play", "add")
ON = ("on", "onto", "to", "in")
FOR = ("for", "with", "at")
_OPENING = re.compile(rf"^((place|make) a bet( of)?|put down|{'|'.join(VERBS)})( |$)")
_REMOVAL = re.compile(
    r"(?:(?:remove|cancel|clear|withdraw|take back|take off|take down|pick up) (.+)"
    r"|take (.+) (?:back|off|down))"
)
_CHANGE = re.compile(r"make it \S*\d|(change|raise|lower|reduce|increase)( my| the)? (bet|stake)")
_EVERY_BET = ("all", "bets", "all bets", "everything", "them", "them all", "table")


class Side(NamedTuple):
    """A spot, backed or bet against."""

    spot: Spot
    reverse: bool

    @property
    def label(self) -> str:
        return self.spot.copper if self.reverse and self.spot.copper else self.spot.label


class TypedBet(NamedTuple):
    side: Side
    amount: str

    def command(self, snapshot: Snapshot) -> str:
        reverse = snapshot.game.reversal.word * self.side.reverse
        return joined(["bet", self.side.spot.name, self.amount, reverse], " ")

    def unambiguous(self, snapshot: Snapshot) -> str:
        """In a form that cannot be read the other way round."""
        on = "against" if self.side.reverse else "on"
        return joined(["bet", self.amount, on, self.side.spot.name], " ")


def strict(line: str, snapshot: Snapshot) -> TypedBet | None:
    """The bet, if the line has the shape `bet SPOT AMOUNT`, which is never read in any other way."""
    verb, _, text = " ".join(line.split()).partition(" ")
    try:
        name, amount, reverse = betting.read(text, snapshot.options, snapshot.game.reversal)
        spot, named_reverse = betting.find_spot(snapshot.options, name)
    except Refusal:
        return None
    is_number = re.fullmatch(r"[-+$\d,.]*\d", words.figured(amount.lower()))
    is_bet = verb.lower() == "bet" and is_number
    return TypedBet(Side(spot, reverse != named_reverse), amount) if is_bet else None


def other_way_round(line: str, snapshot: Snapshot) -> str:
    """For a bet that was taken, such as `bet 10 7`, what it meant, if it might have meant the other."""
    typed = words.of(words.without_opening(line))
    said, reverse = _without_reversal(typed[1:], snapshot)
    wagers = _readings(said, reverse, snapshot.options) if typed[:1] == ["bet"] and len(said) == 2 else []
    if len(wagers) != 2 or not all(wager.amount.isdecimal() for wager in wagers):
        return ""
    other, made = wagers
    staked, meant = (
        f"{money(100 * int(it.amount), snapshot.options.unit)} on the {it.side.label}" for it in (made, other)
    )
    command = other.unambiguous(snapshot)
    return f"That is {staked}: the spot comes first. For {meant}, undo it and say: {command}."


def placed(said: Words, snapshot: Snapshot, alone: bool = True) -> TypedBet | None:
    """The one bet that the words can mean. One that lacks a part, or could be two, is refused."""
    options = snapshot.options
    rest = _OPENING.sub("", " ".join(said)).split()
    has_verb = len(rest) < len(said)
    if not rest or not options.spots:
        return None
    if found := _readings(rest, False, options):  # A spot's own name may hold a word such as `against`.
        reverse = False
    else:
        rest, reverse = _without_reversal(rest, snapshot)
        found = _readings(rest, reverse, options)

    if amount := words.amount(rest, options.unit):
        if not sides(rest, options):
            return _on_the_only_spot(amount, reverse, snapshot) if alone else None
        raise Refusal("A bet names a spot and an amount, as in: " + _example(sides(rest, options)[0].spot))
    led = bool(rest) and (rest[0] in ON or (has_verb and said[0] != "bet" and rest[0] == "a"))
    if (led or not found) and (named := sides(rest[1:] if rest and rest[0] in ON else rest, options)):
        spot, side = named[0].spot, Side(named[0].spot, named[0].reverse != reverse)
        example = TypedBet(side, "10").unambiguous(snapshot)
        how_much = Message("Say how much goes on {}, as in: {}.", side.label, example)
        raise Refusal(options.locked or spot.closed or how_much)
    # Among bare numbers, a small first one may be a rank: `1 10` may well be meant as $10 on the Ace.
    figures = [words.figured(word) for word in rest]
    if found and all(map(str.isdecimal, figures)) and int(figures[0]) <= len(RANKS) and not found[1:]:
        raise Refusal(Message("Say which number is the amount, as in: {}.", found[0].unambiguous(snapshot)))
    if found[1:]:
        raise words.ambiguous([wager.unambiguous(snapshot) for wager in found])
    return found[0] if found else None


def complaint(said: Words, snapshot: Snapshot) -> str:
    """What is wrong with a line that looks like a bet in plain words; empty if it does not look like one."""
    rest, spots = _OPENING.sub("", " ".join(said)).split(), snapshot.open_spots()
    has_verb, has_on = len(rest) < len(said), "on" in rest
    if spots and _CHANGE.match(" ".join(said)):
        return "To change a bet, say clear and then make it afresh. A second bet on a spot adds to the first."
    if spots and list(said) == ["all", "in"]:
        limit = money(spots[0].limit, snapshot.options.unit)
        return f"Name the amount, up to {limit}, as in: " + _example(spots[0])
    if not (spots and rest[1:] and (words.amount(rest[:1]) or (has_verb and has_on))):
        return ""
    name = rest[2:] if rest[1] in ON else rest[1:]
    if len(name) == 1 and words.amount(rest[:1]) and not words.amount(name):
        try:
            betting.find_spot(snapshot.options, name[0])
        except Refusal as refusal:
            return str(refusal)
    return ("That bet is not understood: give one amount and one spot, as in: " + _example(spots[0])) * has_on


def _example(spot: Spot) -> str:
    return Message("bet 25 on {}.", spot.name)


def removed(said: Words, snapshot: Snapshot) -> str:
    """The `remove` that the words mean, or empty."""
    if not (found := _REMOVAL.fullmatch(" ".join(said))):
        return ""
    what = [word for word in (found[1] or found[2]).split() if word not in ("the", "my")]
    own = [stake for stake in snapshot.stakes if stake.purse == snapshot.options.purse]
    if " ".join(what) in _EVERY_BET or (what in (["bet"], ["stake"], ["it"]) and not own[1:]):
        return "remove all"
    name = re.sub(r"^(bet|stake) (on|from) | (bet|stake)$", "", " ".join(what))
    names = list(dict.fromkeys(f"remove {side.spot.name}" for side in sides(name.split(), snapshot.options)))
    if names[1:]:
        raise words.ambiguous(names)
    return "".join(names)


def _on_the_only_spot(amount: str, reverse: bool, snapshot: Snapshot) -> TypedBet:
    options = snapshot.options
    spots = [spot for spot in options.spots if not spot.closed]
    if not spots:
        raise Refusal(options.spots[0].closed)
    if spots[1:] or options.locked:
        parse_amount(amount, max(spot.limit for spot in spots), unit=options.unit)
        raise Refusal(options.locked or f"Say where it goes too: on {betting.spots_in_words(spots)}.")
    return TypedBet(Side(spots[0], reverse), amount)


def _without_reversal(said: Words, snapshot: Snapshot) -> tuple[list[str], bool]:
    """The words without the one that turns the bet round, and whether there was one."""
    said, reversal = list(said), snapshot.game.reversal
    if said[-2:] in (["to", "win"], ["to", "lose"]) and any(spot.copper for spot in snapshot.options.spots):
        return said[:-2], said[-1] == "lose"
    for at, word in enumerate(said):
        if word in (reversal.word, reversal.adjective, "copper", "against"):
            return [*said[:at], *["on"] * (word == "against"), *said[at + 1 :]], True
    return said, False


def _readings(said: Words, reverse: bool, options: Options) -> list[TypedBet]:
    found = {
        (side.spot.name, side.reverse, amount): TypedBet(Side(side.spot, side.reverse != reverse), amount)
        for figure, name in _splits(said)
        if (amount := words.amount(figure, options.unit))
        for side in sides(name, options)
    }
    return list(found.values())


def _splits(said: Words) -> Iterator[tuple[Words, Words]]:
    """Every way to part the words into an amount and a spot: `25 on X`, then `on X for 25`."""
    for at in range(1, len(said)):
        yield said[:at], said[at + (said[at] in ON) :]
        yield said[:at], said[at:]
    for at in range(1, len(said)):
        yield said[at + (said[at] in FOR) :], said[said[0] in ON : at]


def sides(said: Words, options: Options) -> list[Side]:
    """What the words can name. There are two where `a 2` is both the Two and the Ace with the Two."""
    parts = [word for word in words.unhyphened(said) if word != "the"]
    plain = _named(parts, options)
    after_article = _named(parts[1:], options) if said[:1] in (["a"], ["an"]) else []
    if all(side.spot.closed for side in plain):  # Any of them gives the reason.
        plain = plain[:1]
    return list(dict.fromkeys([*plain, *after_article]))


def _named(parts: Words, options: Options) -> list[Side]:
    """By a name; failing that by its plural, by the names of its parts, or by its key."""
    if not parts:
        return []
    names: dict[tuple[str, ...], list[Side]] = {}
    for spot in options.spots:
        for name in (spot.name, spot.label, *spot.aliases):
            names.setdefault(_key_of(name), []).append(Side(spot, False))
        names.setdefault(_key_of(spot.copper), []).append(Side(spot, True))
    singulars = [[*parts[:-1], parts[-1].removesuffix(ending)] for ending in ("s", "es")]
    tries = [parts, *singulars]
    with suppress(KeyError):
        each = [names[_key([part])][0] for part in parts] if parts[0] != "a" else []
        tries += [] if any(side.reverse for side in each) else [[side.spot.name.lower() for side in each]]
    for wanted in tries:
        if _key(wanted) and _key(wanted) in names:
            return names[_key(wanted)]
    return [
        Side(spot, reverse)
        for spot in options.spots
        for key, reverse in ((spot.key, False), (spot.copper_key, True))
        if [key.lower()] == list(parts)
    ]


@cache
def _key_of(name: str) -> tuple[str, ...]:
    return _key(words.of(name))


def _key(parts: Words) -> tuple[str, ...]:
    """What a name is looked up by: the same in any order, and with numbers in words or in figures."""
    return tuple(sorted(words.figured(word) for word in words.unhyphened(parts) if word not in ("the", "")))
