"""What the player has seen of the deck in hand, and has been taught, in words."""

from tuxedo.kit import RANKS, Message, joined, money
from tuxedo_faro import casekeeper
from tuxedo_faro.brace import coach, purchases
from tuxedo_faro.brace.state import DEN, TWO_AT_ONCE, BraceState, BraceView
from tuxedo_faro.brace.verdict import BOUNTY, FINE
from tuxedo_faro.sleights import decks, methods
from tuxedo_faro.sleights.base import counted
from tuxedo_faro.sleights.context import TurnCards
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import NAMES, MethodName, Sign, SignKind

MARKS: dict[SignKind, str] = {
    "glint": "glint",
    "rivet": "rivet",
    "stiff": "stiff card",
    "noise": "noise",
    "moved": "bet moved",
    "robbed": "bet moved",
}
"""The signs that are written against a turn."""
TERMS = (
    f"Catch a cheat that has been used, and you get {money(BOUNTY)} and half of what it stole. "
    f"Any false charge costs {money(FINE)} and your bets."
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
    state, told = view.state, []
    for number, turn in enumerate(coach.evidence(view).turns, 1):
        gain = state.gains[number - 1]
        noted = [*["split"] * turn.is_split, *marks_in_words(state, number)]
        noted += ["won" if gain > 0 else "lost"] * bool(gain)
        ranks = Message("{} {}", RANKS[turn.loser.rank - 1], RANKS[turn.winner.rank - 1])
        told.append(ranks + f" ({', '.join(noted)})" if noted else ranks)
    return [Message("The turns, loser then winner: {}.", joined(told, ", "))] if told else []


def turn_in_words(state: BraceState, number: int, turn: TurnCards) -> str:
    gain, seen = state.gains[number - 1], marks_in_words(state, number)
    result = f" You {'won' if gain > 0 else 'lost'} {money(abs(gain))}." * bool(gain)
    noted = f" Seen: {', '.join(seen)}." * bool(seen)
    return f"{turn.loser.name} lost, {turn.winner.name} won.{result}{noted}"


def cases(view: BraceView) -> list[str]:
    """The house's casekeeper, and at the den the player's own tabs beside it."""
    state = view.state
    dealt = len(state.gains)
    own = casekeeper.paper_tabs(casekeeper.tabs(view.seen, dealt))
    if view.table.id != DEN:
        return [own]
    beads = casekeeper.tabs(view.seen, dealt, methods.extra_beads(state.signs))
    house, odd = casekeeper.paper_tabs(beads, "Casekeeper"), disputed(view)
    if "tabs" not in state.bought:
        return [house]
    return [house, own, Message("They disagree on {}.", odd) if odd else "They agree."]


def disputed(view: BraceView) -> str:
    """The ranks on which the casekeeper has more beads out than there were cards, and since when."""
    false_beads = methods.extra_beads(view.state.signs)
    house, counts = casekeeper.tabs(view.seen, false_beads=false_beads), view.counts()
    since = {rank: turn for turn, rank in reversed(false_beads) if len(house[rank]) != 4 - counts[rank - 1]}
    ranks = joined([RANKS[rank - 1] for rank in sorted(since)], ", ")
    return Message("the {} since turn {}", ranks, min(since.values())) if since else ""


def beads_to_play(view: BraceView) -> int:
    house = casekeeper.tabs(view.seen, false_beads=methods.extra_beads(view.state.signs))
    return sum(4 - len(made) for made in house.values())


def empty_box(view: BraceView) -> list[str]:
    """What the casekeeper shows once the box is empty."""
    beads = beads_to_play(view)
    left = f"has {counted(beads, 'bead')} still to play" if beads else "shows every card out"
    hock = "" if view.cards("hock") else ", with no card in hock,"
    return [f"The box is empty{hock} and the casekeeper {left}."]


def facts(state: BraceState) -> list[str]:
    """What holds for the whole deck."""
    kinds, told = state.latest_signs, list[str]()
    if twins := decks.twin_ranks(state.signs):
        lying = joined([RANKS[rank - 1] for rank in twins], ", ")
        shuffle = "wove the piles card by card" if "weave" in kinds else "riffled the cards"
        told.append(
            Message("Twins lay opposite in the last deck's piles: {}. The dealer {}.", lying, shuffle)
        )
    if "front" in kinds:
        told.append("The box has a thick front.")
    if "cappers" in state.met:
        told.append(methods.strangers(state.signs))
    if "tip" in kinds:
        told.append(f"The casekeeper said: {kinds['tip']}")
    return [*told, *filter(None, [purchases.inspection_result(state)])]


def entry(name: MethodName) -> list[tuple[str, str]]:
    """A method's paragraphs, by title."""
    method = METHODS[name]
    return [("The trick", method.does), ("The tell", method.tell), ("The false alarm", method.alarm)]


def lesson(state: BraceState) -> tuple[str, list[tuple[str, str]]]:
    """The newest method's heading, and its paragraphs by title."""
    method, parts = METHODS[state.met[-1]], entry(state.met[-1])
    if state.known == 1:
        parts.append(("The terms", f"Half of these decks are square. {TERMS}"))
    elif state.known == TWO_AT_ONCE:
        parts.append(("From now on", "A deck may have two methods at once, and you may name both."))
    else:
        parts.append(("Next", "Catch this one to move on. The ones that you know still turn up."))
    return f"Lesson {state.known} of {len(NAMES)}: {method.title.lower()}", parts


def page(state: BraceState) -> list[str]:
    if state.page == "lesson":
        heading, parts = lesson(state)
        return [f"{heading}. To name it, say: accuse {state.met[-1]}.", *(f"{a}: {b}" for a, b in parts)]
    known = [METHODS[name] for name in state.met]
    return [*(f"{it.title} (accuse {it.name}). {it.does} {it.tell} {it.alarm}" for it in known), TERMS]
