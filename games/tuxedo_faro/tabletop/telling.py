"""The game master's table in words."""

from tuxedo.kit import money
from tuxedo_faro import rules, table
from tuxedo_faro.tabletop import deck, stakes
from tuxedo_faro.tabletop.house_rules import TabletopRules
from tuxedo_faro.tabletop.state import UNIT, Character, State, Stop, TabletopView


def describe(view: TabletopView) -> list[str]:
    state = view.state
    match state.phase:
        case "seating":
            seated = ", ".join(map(introduced, state.characters))
            return [
                f"{terms(view.rules)}.",
                *([f"Seated: {seated}. An empty line begins."] if seated else []),
            ]
        case "betting":
            return [*table.describe(view, shows_tabs(state)), *_tally(view), _whose_turn(state.current)]
        case "results":
            notes = state.secrets.notes
            confession = ["What the dealer did:", *(f"  {note}" for note in notes)] if notes else []
            return [*_sheets(view), *_tally(view), *confession]
    return []


def shows_tabs(state: State) -> bool:
    return state.phase in ("betting", "seen") and state.current.keeps_tabs


def terms(house: TabletopRules) -> str:
    kind = {
        "high-stakes": f"High stakes, {house.scale} checks each",
        "money": "Played for money, a dollar a check",
        "fate-chips": "Played for Fate Chips",
    }[house.stakes]
    return f"{kind}; the dealer rolls a {house.dealer_die}{'; the joker rule is on' if house.jokers else ''}"


def introduced(character: Character) -> str:
    return f"{character.name} ({character.skill if character.sides else 'unskilled'})"


def chance(view: TabletopView) -> str:
    """The question while a turn waits on a cheat."""
    _, loser, winner = deck.last_turn(view)
    headline, _ = rules.announcement(view.seen, loser, winner, last=False)
    deed = "use the joker on a losing bet" if view.rules.jokers else "move a check"
    return f"{headline}: {view.state.current.name} may {deed}"


def stop(reason: Stop) -> str:
    return {
        "hangman": "The Hangman's Turn: play stops for the game master.",
        "caught": f"{reason.who} is caught cheating: settle it among yourselves.",
        "noticed": f"{reason.who} notices the dealer cheating.",
    }[reason.kind]


def _whose_turn(character: Character) -> str:
    spare = f", with {character.spare} spare move{'s' * (character.spare > 1)}" if character.spare else ""
    return f"{introduced(character)} to bet{spare}."


def _tally(view: TabletopView) -> list[str]:
    if view.rules.stakes != "fate-chips":
        return []
    return [f"The game master's tally: {money(view.state.tally, 'Fate Chip')}."]


def _sheets(view: TabletopView) -> list[str]:
    lines = []
    for character, start, end, outcome, also in stakes.sheets(view):
        lines.append(
            f"{introduced(character)} began with {money(start, UNIT)} and ends with {money(end, UNIT)}."
        )
        lines += [f"  {line}." for line in (outcome, *also)]
    return lines
