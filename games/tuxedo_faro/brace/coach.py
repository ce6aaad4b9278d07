"""The coach at a crooked table. It is given the view, so it knows no more than the player."""

from tuxedo.kit import DECK, RANKS, Advice, Move
from tuxedo_faro import rules
from tuxedo_faro.brace import purchases
from tuxedo_faro.brace.state import DEN, PURSE, BraceView, Tool
from tuxedo_faro.sleights.base import Clue, Evidence, Weight
from tuxedo_faro.sleights.context import CheatSettings, dealt_turns
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import NAMES, MethodName

_BAIT = 5
"""In dollars, on High, which has no edge against it and on which every method can bite."""
_LARGE_BAIT = CheatSettings().large_bet // 100
_LARGE_FROM = 14
"""By this turn the other methods have mostly shown themselves, so it is time to tempt a two-card box."""


def evidence(view: BraceView) -> Evidence:
    state = view.state
    gone = sum(bool(trick.hidden) for trick in state.tricks)
    unseen = len(DECK) - len(view.seen)
    played_out = state.phase == "last-word" or (state.phase == "review" and unseen <= gone)
    missing = unseen if played_out else None
    return Evidence(dealt_turns(view.seen), state.signs, missing, NAMES[: state.known])


def clues(view: BraceView) -> dict[MethodName, Clue]:
    seen = evidence(view)
    return {name: METHODS[name].clue(seen) for name in view.state.met}


def advise(view: BraceView) -> Advice:
    state, held = view.state, view.purses[PURSE]
    if state.phase == "review":
        return Advice(Move("next"), "It has seen what was done.")
    found = clues(view)
    proofs = {name: clue for name, clue in found.items() if clue.weight is Weight.PROOF}
    # Where there may be two, it waits for the second: a small bait loses little meanwhile.
    if len(proofs) >= state.most_methods or (proofs and state.phase == "last-word"):
        names = list(proofs)[: state.most_methods]
        charge = " ".join(names) if view.table.id == DEN else ""
        return Advice(Move("accuse", charge), " ".join(proofs[name].sentence for name in names))
    if advice := _look_closer(view, found):
        return advice
    if state.phase == "last-word":
        return Advice(Move("review"), "It has no proof, so it does not accuse.")
    if held < _LARGE_BAIT * 100 and not view.stakes:
        return Advice(Move("refill"), "Its purse is all but empty.")
    if len(state.gains) >= rules.TURNS - 1:
        move = Move("remove", "all") if view.stakes else Move("deal")
        return Advice(
            move, "It takes its bets back, since any that are left at the end of the deck are lost."
        )
    if not view.stakes:
        spot = "high" if "high" in view.rules.side_spots else _livest_rank(view)
        if "two-card" in found and not proofs and len(state.gains) >= _LARGE_FROM:
            large = Move.bet(spot, min(_LARGE_BAIT, view.rules.case_limit))
            return Advice(large, "Only a large bet tempts a two-card box.")
        small = Move.bet(spot, min(_BAIT, view.rules.case_limit))
        return Advice(small, "It keeps a small bet down as bait, to see what the dealer does.")
    return Advice(Move("deal"), "Nothing is proved yet, so it watches another turn.")


def _look_closer(view: BraceView, found: dict[MethodName, Clue]) -> Advice | None:
    wanted: dict[MethodName, Tool] = {"mirror": "inspect", "casekeeper": "tabs"}
    for name, tool in wanted.items():
        suspect = name in found and found[name].weight is not Weight.NOTHING
        if suspect and tool not in view.state.bought and view.purses[PURSE] >= purchases.PRICES[tool]:
            return Advice(Move(tool), found[name].sentence)
    return None


def _livest_rank(view: BraceView) -> str:
    counts = view.counts()
    return RANKS[counts.index(max(counts))]
