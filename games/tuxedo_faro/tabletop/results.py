"""The three kinds of stakes, and what each character takes away from the table."""

from typing import NamedTuple

from tuxedo.kit import money
from tuxedo_faro.tabletop.house_rules import TabletopRules
from tuxedo_faro.tabletop.state import Character, DealerOrView, HouseTerms, RewardBand, holding
from tuxedo_faro.tabletop.words import CHECK

USUAL = {"money": 50, "fate-chips": 3}
"""What a character brings unless the game master says otherwise."""
MOST_BROUGHT = 10_000

BAD_JOKER = "Next joker drawn for initiative counts as the two of clubs"
GOOD_DEUCE = "Next deuce drawn for initiative counts as a joker"
LOSES_XP = "Loses 1 XP"
ADVENTURE_CARD = "Draws an Adventure Card"

REWARDS = (
    RewardBand(200, "Gains 2 Fate Chips", (GOOD_DEUCE, ADVENTURE_CARD)),
    RewardBand(180, "Gains 2 Fate Chips", (GOOD_DEUCE,)),
    RewardBand(150, "Gains 2 Fate Chips"),
    RewardBand(110, "Gains 1 Fate Chip"),
    RewardBand(100, "No Fate Chips gained or lost"),
    RewardBand(60, "Loses 1 Fate Chip"),
    RewardBand(40, "Loses 2 Fate Chips"),
    RewardBand(20, "Loses 2 Fate Chips", (BAD_JOKER,)),
    RewardBand(10, "Loses all Fate Chips", (BAD_JOKER,)),
    RewardBand(0, "Loses all Fate Chips", (BAD_JOKER, LOSES_XP)),
)
"""The article's table for high stakes."""


class ResultSheet(NamedTuple):
    character: Character
    start: int
    """In cents, as is `end`."""
    end: int
    outcome: str
    also: tuple[str, ...]


def starting(character: Character, rules: TabletopRules) -> int:
    """A character's checks at the start of a game, in cents."""
    checks = rules.scale if rules.stakes == "high-stakes" else character.brought or USUAL[rules.stakes]
    return checks * CHECK


def has_doubled(character: Character, cents: int, rules: TabletopRules) -> bool:
    return rules.stakes == "fate-chips" and cents >= 2 * starting(character, rules)


def sheets(table: DealerOrView) -> list[ResultSheet]:
    """Each character's result, were the game to end now."""
    state = table.state
    return [sheet(one, holding(table, one.name), table.rules, state.house) for one in state.characters]


def sheet(character: Character, end: int, rules: TabletopRules, house: HouseTerms) -> ResultSheet:
    start, also = starting(character, rules), tuple[str, ...]()
    if rules.stakes == "high-stakes":
        band = next(band for band in house.rewards or REWARDS if 100 * end >= band.least * start)
        outcome, also = band.outcome, band.also
    elif rules.stakes == "money":
        outcome = _change(end - start, "")
    else:
        outcome = _change(end - end % CHECK - start, "Fate Chip")
        also = ("Doubled their chips and cashed out",) if character.status == "cashed-out" else ()
    if character.fate:
        also += (f"{_change(character.fate * CHECK, 'Fate Chip')} on the layout",)
    also += tuple(f"Loses {thing}" for thing in character.forfeits)
    return ResultSheet(character, start, end, outcome, also + ("Was caught cheating",) * character.caught)


def reward_table(house: HouseTerms, rules: TabletopRules) -> list[tuple[str, str]]:
    """Each band's checks and its reward, from the best."""
    rows, above = list[tuple[str, str]](), 0
    for band in house.rewards or REWARDS:
        least = -(-band.least * rules.scale // 100)
        if not rows or least < above:  # A table that was edited at a larger scale may have finer bands.
            checks = f"{least} or more" if not rows else f"{least} to {above - 1}"
            rows.append((str(least) if above - least == 1 else checks, "; ".join((band.outcome, *band.also))))
        above = least
    return rows


def _change(cents: int, unit: str) -> str:
    return f"{'Gains' if cents > 0 else 'Loses'} {money(abs(cents), unit)}" if cents else "Breaks even"
