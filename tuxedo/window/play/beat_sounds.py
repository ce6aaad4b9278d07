"""The sound that goes with each beat of a move."""

from collections.abc import Sequence

from tuxedo.kit import Settled
from tuxedo.kit.events import Dealt, Drawn, Lifted, Moved, Placed, Revealed, Shuffled, Swept
from tuxedo.window.play.beats import Beat, Turn
from tuxedo.window.play.results import Result, own_bets
from tuxedo.window.sound import Cue

_CUES: dict[type, Cue] = {
    Dealt: "card",
    Moved: "card",
    Revealed: "flip",
    Turn: "flip",
    Swept: "rake",
    Shuffled: "shuffle",
    Drawn: "ball",
    Placed: "chip",
    Lifted: "chip",
}
_FANFARES: dict[int, Cue] = {1: "big_win", 2: "fanfare", 3: "jackpot"}


def cue(beat: Beat, result: Result | None, so_far: Sequence[Settled]) -> Cue | None:
    """A gain sounds like a win only if the move's bets have gained `so_far`, taken together."""
    if beat.ending and result and result.ceremony:
        return "toll" if result.ceremony.grave else _FANFARES[result.ceremony.rank]
    if beat.settled:
        gain = sum(bet.gain for bet in own_bets(so_far) or so_far)
        return "win" if gain > 0 else "lose" if gain else "chip"
    if beat.others:
        return None
    event = beat.first
    return "catch" if type(event) is Drawn and event.hit else _CUES.get(type(event))
