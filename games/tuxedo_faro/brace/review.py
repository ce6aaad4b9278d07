"""What was done to a deck, and what should have given it away, as it is shown afterwards."""

from typing import NamedTuple

from tuxedo.kit import Card, Shorthand, joined, money
from tuxedo_faro.brace import coach, descriptions, verdict
from tuxedo_faro.brace.ending import ending
from tuxedo_faro.brace.state import BraceState, BraceView
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.base import Weight
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import NAMES, Trick

_MOST_ALARMS = 2


class TurnRow(NamedTuple):
    turn: int
    loser: Card
    winner: Card
    gain: int
    """The player's, in cents."""
    seen: tuple[str, ...]
    """What could be noticed on this turn."""
    tricks: tuple[Trick, ...]

    @property
    def note(self) -> str:
        """The tricks in words; empty for a square turn."""
        return "; ".join(methods.describe_trick(trick) + _price(trick.cost) for trick in self.tricks)

    @property
    def brief(self) -> str:
        """The same, for a line with room for only one trick."""
        if len(self.tricks) < 2:
            return self.note
        titles = ", ".join(METHODS[methods.method_of(trick)].title for trick in self.tricks)
        return titles.capitalize() + _price(sum(trick.cost for trick in self.tricks))


class DeckReview(NamedTuple):
    title: str
    verdict: str
    """How the player judged it, and what that paid."""
    lessons: tuple[str, ...]
    """What gave it away, or what only seemed to."""
    rows: list[TurnRow]
    standing: str


def review(view: BraceView) -> DeckReview:
    """For the review phase: before it, the view does not know."""
    state, turns = view.state, coach.evidence(view).turns
    rows = []
    for number, (turn, gain) in enumerate(zip(turns, state.gains, strict=True), 1):
        tricks = tuple(trick for trick in state.tricks if trick.turn == number)
        rows.append(TurnRow(number, turn.loser, turn.winner, gain, descriptions.marks(state, number), tricks))
    titles = [METHODS[name].title + ", undone" * (name not in state.crooked) for name in state.methods]
    title = " and ".join([*titles[:1], *map(str.lower, titles[1:])]) or "An honest deck"
    judged = f"{_verdict(view)} {_sums(state)}".strip()
    return DeckReview(title, judged, _lessons(view), rows, _standing(state))


def in_words(view: BraceView) -> list[str]:
    title, judged, lessons, rows, standing = review(view)
    scene, tricks = ending(view.state), [_turn_in_words(row) for row in rows if row.tricks]
    return [f"{scene.action} “{scene.line}”", f"{title}. {judged}", *lessons, *tricks, standing]


def _turn_in_words(row: TurnRow) -> str:
    """In columns for the eye."""
    gain = money(row.gain, signed=True) if row.gain else ""
    note = row.note + f" (seen: {', '.join(row.seen)})" * bool(row.seen)
    written = f"Turn {row.turn:2}  {row.loser!s:>3} lost, {row.winner!s:>3} won  {gain:>8}  {note}"
    said = [f"Turn {row.turn}", f"{row.loser.said} lost", f"{row.winner.said} won", gain, note.strip()]
    return joined([Shorthand(written.rstrip(), joined(said, ", "))])


def _price(cost: int) -> str:
    return f": {'cost' if cost > 0 else 'paid'} you {money(abs(cost))}" * bool(cost)


def _lessons(view: BraceView) -> tuple[str, ...]:
    state, clues = view.state, coach.clues(view)
    used, lessons = set(map(methods.method_of, state.played)), []
    for name in state.methods:
        if name not in state.crooked:
            lessons.append("Your reshuffle undid the order that he had put the cards in.")
        elif name not in used:
            lessons.append(f"{METHODS[name].does} This time it was never used.")
        elif clues[name].weight is Weight.PROOF:
            lessons.append(f"What gave it away: {clues[name].sentence}")
        else:
            how = METHODS[name].tell if state.known else ""
            lessons.append(f"What there was to see: {clues[name].sentence} {how}".strip())
    # Every false charge is explained first, however little there was to it.
    innocent = [name for name in (*state.charges, *clues) if name not in state.methods]
    alarms = [name for name in dict.fromkeys(innocent) if name in state.charges or clues[name].weight]
    charged = sum(name in state.charges for name in alarms)
    for name in alarms[: max(_MOST_ALARMS - len(lessons), charged, 1)]:
        weight, sentence = clues[name]
        if weight is Weight.NOTHING:
            lessons.append(f"{METHODS[name].title}? There was little to go on. {sentence}")
        else:
            innocently = METHODS[name].alarm if state.known and not state.crooked else ""
            lessons.append(f"A false alarm: {sentence} {innocently}".strip())
    return tuple(lessons) or ("The dealer did not cheat, and there was no sign that he had.",)


def _verdict(view: BraceView) -> str:
    state = view.state
    judged = verdict.judgement(state, coach.evidence(view).missing is not None)
    if not state.accused:
        return {
            "right": "You were right not to accuse him.",
            "wrong": "The dealer got away with it." if state.played else "You called it honest too soon.",
            "moot": "There was nothing to catch.",
        }[judged]
    if judged == "wrong":
        return "You named the wrong method." if state.crooked else "Your accusation was false."
    if judged == "moot":
        return "You were right, but he had not cheated you yet, so you get no reward."
    missed_one = 0 < len(state.charges) < len(state.crooked)
    return "You caught one of the two." if missed_one else "You caught the dealer."


def _sums(state: BraceState) -> str:
    bounty, back = money(abs(state.bounty)), money(abs(state.put_right))
    told = [f"The {'reward' if state.bounty > 0 else 'fine'} is {bounty}."] * bool(state.bounty)
    if state.put_right > 0:
        told.append(f"Half of what was stolen comes back: {back}.")
    elif state.put_right:
        told.append(f"The house takes back the {back} that his cheating won you by accident.")
    return " ".join(told)


def _standing(state: BraceState) -> str:
    if state.mastered == len(NAMES):
        return f"{descriptions.record(state)} You have caught all nine methods."
    earned = " That earns you the next lesson." if 0 < state.known == state.mastered else ""
    return f"{descriptions.record(state)}{earned}"
