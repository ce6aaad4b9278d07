"""Who sits at the table, and how a typed name finds a character or a spot."""

import re
from collections.abc import Sequence
from unicodedata import category

from tuxedo.kit import Blank, Move, Offer, Refusal, quoted
from tuxedo_faro.tabletop import results
from tuxedo_faro.tabletop.state import SEATS, SKILLS, Character, Skill, TabletopDealer, TabletopView
from tuxedo_faro.tabletop.updates import change

NAME_LIMIT = 24
_ROLES: dict[str, Skill] = {
    "The Gambler": "d8",
    "The Drifter": "d6",
    "The Greenhorn": "none",
    "The Marshal": "d4",
    "The Preacher": "d4",
    "The Prospector": "none",
}


def offer(view: TabletopView) -> Offer:
    """Its defaults seat a stock character who is not yet at the table."""
    name, kind = _free_role(view.state.characters), view.rules.stakes
    checks = () if kind == "high-stakes" else (Blank("checks", str(results.USUAL[kind])),)
    blanks = (Blank("skill", _ROLES[name], SKILLS), *checks, Blank("name", name, required=True))
    return Offer("seat", "Add character", "S", blanks=blanks)


def read(dealer: TabletopDealer, move: Move) -> tuple[str, Skill, int | None]:
    """The name, the skill and any checks that a `seat` move gives."""
    word, name = _first_word(move.text)
    role, brought = _free_role(dealer.state.characters), None
    if dealer.rules.stakes != "high-stakes" and re.match("[-+$]?[0-9]", name):
        number, name = _first_word(name)
        brought = _checks(number)
    return name or role, _skill(word) if word else _ROLES[role], brought


def read_skill(text: str) -> tuple[Skill, str]:
    """The skill and the name that a `skill` move gives, in either order."""
    (first, rest), (name, _, last) = _first_word(text), text.strip().rpartition(" ")
    if not rest:
        raise Refusal("Give the skill and the character, as in: skill d8 Gambler.")
    is_last = last.lower() in SKILLS and first.lower() not in SKILLS
    return (_skill(last), name) if is_last else (_skill(first), rest)


def seat(dealer: TabletopDealer, name: str, skill: Skill, brought: int | None = None) -> Character:
    state = dealer.state
    if len(state.characters) == SEATS:
        raise Refusal(f"Every seat has a character: {', '.join(dealer.purses)}.")
    if fault := name_fault(name):
        raise Refusal(fault)
    if any(name.casefold() == other.name.casefold() for other in state.characters):
        instead = f" To change their skill, say: skill {skill} {name}." * state.has_people
        raise Refusal(f"{name} is already at the table.{instead}")
    colour = min(set(range(SEATS)) - {other.colour for other in state.characters})
    character = Character(name, skill, colour, brought)
    change(dealer, characters=(*state.characters, character))
    dealer.fund(name, results.starting(character, dealer.rules))
    return character


def unseat(dealer: TabletopDealer, name: str) -> None:
    """Forget a character who has no bet down."""
    state = dealer.state
    staying = tuple(other for other in state.characters if other.name != name)
    turn = staying.index(state.current) if state.current in staying else 0
    stops = tuple(stop for stop in state.stops if stop.who != name)
    change(dealer, characters=staying, turn=turn, stops=stops, contest=None)
    dealer.fund(name, None)


def name_blank(among: Sequence[Character]) -> tuple[Blank]:
    names = tuple(character.name for character in among)
    return (Blank("name", names[0], names, required=True),)


def find(among: Sequence[Character], text: str) -> Character:
    """The character that a whole name, or the start of a word in it, points to; with no name, the first."""
    wanted = text.strip().casefold()
    whole = [one for one in among if wanted in ("", one.name.casefold())][:1]
    found = whole or [one for one in among if f" {wanted}" in f" {one.name.casefold()}"]
    if len(found) != 1:
        raise Refusal(f"{quoted(text)} does not pick one of: {', '.join(one.name for one in among)}.")
    return found[0]


def name_fault(name: str, what: str = "A name", limit: int = NAME_LIMIT) -> str:
    """Why this cannot be a name; empty if it can."""
    kinds = [category(char) for char in name]
    # Accents and joiners take no room of their own, and many scripts and emoji need them.
    width = sum(kind not in ("Mn", "Me", "Cf") for kind in kinds)
    if any(kind in ("Cc", "Cs", "Zl", "Zp") for kind in kinds) or name != name.strip():
        return f"{what} is one line of text, with no control characters."
    if not 1 <= width <= limit or len(name) > 4 * limit:
        return f"{what} has 1 to {limit} characters."
    return ""


def spot_key(spot: str) -> list[str]:
    """A spot's name in any letter case and order, with T for 10."""
    return sorted("10" if part == "t" else part for part in spot.lower().split("-"))


def _free_role(characters: Sequence[Character]) -> str:
    taken = {character.name.casefold() for character in characters}
    return next(role for role in _ROLES if role.casefold() not in taken)


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.strip().split(maxsplit=1), "", ""][:2]
    return word, rest


def _skill(word: str) -> Skill:
    for skill in SKILLS:
        if word.lower() == skill:
            return skill
    raise Refusal(f"The Gambling skill comes first, and is one of {', '.join(SKILLS)}: not {quoted(word)}.")


def _checks(word: str) -> int:
    if not re.fullmatch(r"\$?[0-9]{1,5}", word) or not 1 <= int(word.lstrip("$")) <= results.MOST_BROUGHT:
        raise Refusal(f"A character brings 1 to {results.MOST_BROUGHT:,} checks, not {quoted(word)}.")
    return int(word.lstrip("$"))
