"""The sound that goes with each beat of a move."""

from tuxedo.kit.events import Dealt, Drawn, Lifted, Moved, Placed, Revealed, Shuffled, Swept
from tuxedo.window.play.playback import Beat
from tuxedo.window.sound import Cue

_CUES: dict[type, Cue] = {
    Dealt: "card",
    Moved: "card",
    Revealed: "flip",
    Swept: "rake",
    Shuffled: "shuffle",
    Drawn: "ball",
    Placed: "chip",
    Lifted: "chip",
}


def cue(beat: Beat) -> Cue | None:
    event = beat.events[0]
    if beat.settled:
        return cue_for(beat.gain, sum(bet.stake.cents for bet in beat.settled))
    return "catch" if type(event) is Drawn and event.hit else _CUES.get(type(event))


def cue_for(gain: int, staked: int) -> Cue:
    """How much of an occasion a result is."""
    if gain <= 0:
        return "lose" if gain else "chip"
    if gain >= 1_500_00:
        return "jackpot"
    return "big_win" if gain >= 400_00 or gain >= 4 * staked else "win"
