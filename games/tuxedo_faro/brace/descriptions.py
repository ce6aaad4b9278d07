"""What the player has seen of the deck in hand, and has been taught, in words.

They tell what the picture shows, turn by turn. Adding it up is left to the player.
"""

from tuxedo.kit import RANKS, Card, Message, Shorthand, joined, money
from tuxedo_faro import casekeeper
from tuxedo_faro.brace import coach, purchases
from tuxedo_faro.brace.state import DEN, TWO_AT_ONCE, BraceState, BraceView
from tuxedo_faro.brace.verdict import BOUNTY, FINE
from tuxedo_faro.sleights import decks, methods, people
from tuxedo_faro.sleights.context import TurnCards
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import NAMES, MethodName, Sign, SignKind

MARKS: dict[SignKind, str] = {
    "glint": "glint",
    "rivet": "rivet",
    "stiff": "card stuck",
    "noise": "noise",
    "moved": "bet moved",
    "robbed": "bet moved",
}
"""The signs that are written against a turn."""
TERMS = (
    f"If you catch him after he has cheated you, you get {money(BOUNTY)} and half of what he stole. "
    f"If you are wrong, you lose {money(FINE)} and your bets."
)


def marks(state: BraceState, turn: int) -> tuple[str, ...]:
    return tuple(MARKS[sign.kind] for sign in _marked(state, turn))


def marks_in_words(state: BraceState, turn: int) -> list[str]:
    return [f"{MARKS[sign.kind]} {sign.detail}".strip() for sign in _marked(state, turn)]


def _marked(state: BraceState, turn: int) -> list[Sign]:
    return [sign for sign in state.signs if sign.turn == turn and sign.kind in MARKS]


def record(state: BraceState) -> str:
    right, wrong, moot = state.record.right, state.record.wrong, state.record.moot
    rest = f", and {moot} with nothing to catch" if moot else ""
    return f"Decks judged: {right} right, {wrong} wrong{rest}."


def turns(view: BraceView) -> list[str]:
    """The row of turns: one line for the eye, and a line a turn for the ear."""
    state, written, said = view.state, [], []
    for number, turn in enumerate(coach.evidence(view).turns, 1):
        gain, won = state.gains[number - 1], people.strangers_won(state.signs, number)
        noted = [*["won" if gain > 0 else "lost"] * bool(gain), *marks_in_words(state, number)]
        noted += ["strangers " + "".join("+" if it else "-" for it in won)] * bool(won)
        ranks = f"{RANKS[turn.loser.rank - 1]} {RANKS[turn.winner.rank - 1]}"
        written.append(f"{ranks} ({', '.join(noted)})" if noted else ranks)
        said.append(f"Turn {number}. {turn_in_words(state, number, turn)}")
    row = Shorthand(f"The turns, loser then winner: {', '.join(written)}.", "\n".join(said))
    return [joined([row])] if written else []


def turn_in_words(state: BraceState, number: int, turn: TurnCards) -> str:
    gain, seen = state.gains[number - 1], marks_in_words(state, number)
    result = f" You {'won' if gain > 0 else 'lost'} {money(abs(gain))}." * bool(gain)
    noted = f" Seen: {', '.join(seen)}." * bool(seen)
    strangers = people.strangers_in_words(state.signs, number)
    return f"{turn.loser.name} lost, {turn.winner.name} won.{result}{noted} {strangers}".rstrip()


def cases(view: BraceView) -> list[str]:
    """The house's casekeeper, and at the den the player's own tabs beside it."""
    state = view.state
    own = casekeeper.tabs(view.seen, len(state.gains))
    if view.table.id != DEN:
        return [casekeeper.paper_tabs(own)]
    beads = casekeeper.tabs(view.seen, len(state.gains), methods.extra_beads(state.signs))
    house = casekeeper.paper_tabs(beads, "Casekeeper")
    if "tabs" not in state.bought:
        return [house]
    # The eye compares two rows. The ear is given the two counts of each rank together.
    side_by_side = "\n".join(
        f"{Card(rank, 'S').plural} out: {len(beads[rank])} by the casekeeper, {len(own[rank])} by your tabs."
        for rank in own
        if beads[rank]
    )
    rows = Shorthand(house, ""), Shorthand(casekeeper.paper_tabs(own, "Your tabs "), side_by_side)
    return [joined([row]) for row in rows]


def empty_box(view: BraceView) -> str:
    if hock := view.cards("hock"):
        return f"The last card in the box is the {hock[0].name}."
    return "The box is empty."


def shuffle(state: BraceState) -> str:
    """How the deck was shuffled, once the player has learned to look."""
    if not (twins := decks.twin_ranks(state.signs)):
        return ""
    how = "woven" if "weave" in state.latest_signs else "plain"
    return Message("The shuffle was {}. Twins: {}.", how, joined([RANKS[rank - 1] for rank in twins], ", "))


def facts(state: BraceState) -> list[str]:
    """What holds for the whole deck."""
    kinds = state.latest_signs
    front = f"The box has a {'thick' if 'front' in kinds else 'thin'} front."
    told = [
        shuffle(state),
        front * bool(state.known and "sand" in state.met),
        f"The casekeeper said: {kinds['tip']}" if "tip" in kinds else "",
        purchases.inspection_result(state),
    ]
    return list(filter(None, told))


def entry(name: MethodName) -> list[tuple[str, str]]:
    """A method's paragraphs, by title."""
    method = METHODS[name]
    return [("The trick", method.does), ("How to catch it", method.tell), ("Do not be fooled", method.alarm)]


def lesson(state: BraceState) -> tuple[str, list[tuple[str, str]]]:
    """The newest method's heading, and its paragraphs by title."""
    method, parts = METHODS[state.met[-1]], entry(state.met[-1])
    if state.known == 1:
        parts.append(("Accusing", f"He deals half of the decks honestly. {TERMS}"))
    elif state.known == TWO_AT_ONCE:
        parts.append(("From now on", "He may use two methods in one deck, and you may name both."))
    else:
        parts.append(
            ("Next", "Catch him at this to earn the next lesson. He still uses the earlier tricks too.")
        )
    return f"Lesson {state.known} of {len(NAMES)}: {method.title.lower()}", parts


def page(state: BraceState) -> list[str]:
    if state.page == "lesson":
        heading, parts = lesson(state)
        return [
            f"{heading}. To accuse him of it, type: accuse {state.met[-1]}.",
            *(f"{a}: {b}" for a, b in parts),
        ]
    known = [METHODS[name] for name in state.met]
    return [*(f"{it.title} (accuse {it.name}). {it.does} {it.tell} {it.alarm}" for it in known), TERMS]
