"""The three kinds of stakes, and what each character takes away from the table."""

from typing import NamedTuple

from tuxedo.kit import money
from tuxedo_faro.tabletop.house_rules import TabletopRules
from tuxedo_faro.tabletop.state import CHECK, Character, TabletopView, holding

USUAL = {"money": 50, "fate-chips": 3}
"""What a character brings unless the game master says otherwise."""
MOST_BROUGHT = 10_000

BAD_JOKER = "Next joker drawn for initiative counts as the two of clubs"
GOOD_DEUCE = "Next deuce drawn for initiative counts as a joker"
LOSES_XP = "Loses 1 XP"
ADVENTURE_CARD = "Draws an Adventure Card"

_BANDS = (
    (20, "Gains 2 Fate Chips", (GOOD_DEUCE, ADVENTURE_CARD)),
    (18, "Gains 2 Fate Chips", (GOOD_DEUCE,)),
    (15, "Gains 2 Fate Chips", ()),
    (11, "Gains 1 Fate Chip", ()),
    (10, "No Fate Chips gained or lost", ()),
    (6, "Loses 1 Fate Chip", ()),
    (4, "Loses 2 Fate Chips", ()),
    (2, "Loses 2 Fate Chips", (BAD_JOKER,)),
    (1, "Loses all Fate Chips", (BAD_JOKER,)),
    (0, "Loses all Fate Chips", (BAD_JOKER, LOSES_XP)),
)
"""Each band by its fewest checks, out of a start of 10."""


class Sheet(NamedTuple):
    character: Character
    start: int
    """In cents, as is `end`."""
    end: int
    outcome: str
    also: tuple[str, ...]


def starting(character: Character, rules: TabletopRules) -> int:
    """A character's checks at the start of a game, in cents."""
    return CHECK * (
        rules.scale if rules.stakes == "high-stakes" else character.brought or USUAL[rules.stakes]
    )


def has_doubled(character: Character, cents: int, rules: TabletopRules) -> bool:
    return rules.stakes == "fate-chips" and cents >= 2 * starting(character, rules)


def sheets(view: TabletopView) -> list[Sheet]:
    """Each character's result, were the game to end now."""
    return [sheet(one, holding(view, one.name), view.rules) for one in view.state.characters]


def sheet(character: Character, end: int, rules: TabletopRules) -> Sheet:
    start, also = starting(character, rules), tuple[str, ...]()
    if rules.stakes == "high-stakes":
        outcome, also = next((chips, rest) for least, chips, rest in _BANDS if 10 * end >= least * start)
    elif rules.stakes == "money":
        outcome = _change(end - start, "")
    else:
        outcome = _change(end - end % CHECK - start, "Fate Chip")
        also = ("Doubled their chips and cashed out",) if character.status == "cashed-out" else ()
    return Sheet(character, start, end, outcome, also + ("Was caught cheating",) * character.caught)


def _change(cents: int, unit: str) -> str:
    return f"{'Gains' if cents > 0 else 'Loses'} {money(abs(cents), unit)}" if cents else "Breaks even"
