"""What the regulars say. It follows from what everyone has seen, and uses none of the table's chance."""

from typing import NamedTuple

from tuxedo.kit import Message, money
from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.state import DOLLAR, BancoView, TableNews, banker, does


class Voice(NamedTuple):
    """A sum goes in place of `{}`."""

    wins: tuple[str, str]
    loses: tuple[str, str]
    takes: str
    """On taking a bank that has won, and passing the shoe."""
    calls: str
    arrives: str


VOICES = {
    "the Aviatrix": Voice(
        ("{}! That is fuel as far as Cairo.", "A perfect landing, and {} aboard."),
        ("{} overboard. I have walked away from worse.", "A bumpy one. There goes {}."),
        "Time to land, with {} in the hold.",
        "Banco! Clear the runway.",
        "Is this seat free? I have only just landed.",
    ),
    "the Professor": Voice(
        ("{}. Mere chance, but I shall keep it.", "I gain {}, against all expectation."),
        ("{} gone, much as I calculated.", "A loss of {}. The theory holds."),
        "I take my {}. The sums say stop.",
        "Banco, purely as an experiment.",
        "I am here only to observe.",
    ),
    "the Widow": Voice(
        ("{}. My late husband was generous too.", "So kind. {} is such a comfort."),
        ("I have buried dearer things than {}.", "{}. I am already dressed for it."),
        "I shall take {}, and leave you to grieve.",
        "Banco. I have waited long enough.",
        "Do not get up. I am used to waiting.",
    ),
    "the Heir": Voice(
        ("{}! Champagne for everybody!", "I say, {}! And Father calls me idle."),
        ("Only {}. Nobody tell Father.", "{}? I shall win it back directly."),
        "{}! I had better stop before I spend it.",
        "Banco! What could go wrong?",
        "My allowance has come. Deal me in!",
    ),
    "the Commodore": Voice(
        ("A prize of {}. Haul it aboard.", "{}, and not a scratch on the hull."),
        ("{} to the bottom. We sail on.", "Holed, for {}. Man the pumps."),
        "Back to port with {}.",
        "Banco. Run out the guns.",
        "Permission to come aboard.",
    ),
    "the Colonel": Voice(
        ("{} captured! Well done, that card.", "A rout! {} to the regiment."),
        ("{} lost. An ambush, I call it.", "Casualties: {}. We regroup."),
        "I withdraw in good order, with {}.",
        "Banco! Charge!",
        "Reinforcements! Make room there.",
    ),
    "the Duchess": Voice(
        ("{}? Somebody put it with the rest.", "How quaint. {}, and all for me."),
        ("Was that {} mine? I had not noticed.", "{}. One tips more than that."),
        "I am bored. Wrap up my {}.",
        "Banco. At last, a sum that I can see.",
        "You may all remain seated.",
    ),
    "the Curate": Voice(
        ("{}! It is for the church roof.", "Oh my. {}. Is it very wrong?"),
        ("{}. That was the organ fund.", "Oh dear. {}, and I deserved it."),
        "{}! I must go before I am seen.",
        "Banco, heaven forgive me.",
        "I was only looking for the vestry.",
    ),
}


def remarks(view: BancoView) -> dict[str, str]:
    """By speaker: a word on what has just happened, and a call of banco on the coming round."""
    if view.state.asking:
        return {}
    said, cover = {} if _has_moved_on(view) else _reaction(view), staking.cover(view)
    if cover.banco and cover.holder in VOICES:
        said.setdefault(cover.holder, VOICES[cover.holder].calls)
    return said


def in_words(view: BancoView) -> list[str]:
    return [Message("{} says, “{}”", does(who), line) for who, line in remarks(view).items()]


def _has_moved_on(view: BancoView) -> bool:
    """Whether the viewer has since put money down afresh."""
    if view.viewer == banker(view):
        return bool(view.state.bank) and view.state.last.banker != view.viewer
    return bool(view.own_stakes)


def _reaction(view: BancoView) -> dict[str, str]:
    """One who takes a bank or sits down speaks first; otherwise, whoever won or lost most."""
    for item in view.state.news:
        if isinstance(item, TableNews) and item.what == "took the bank":
            return {item.player: VOICES[item.player].takes.format(_roughly(item.bank))}
        if isinstance(item, TableNews) and item.what == "cleaned out":
            return {item.newcomer: VOICES[item.newcomer].arrives}
    gains = zip(view.players, view.state.last.gains, strict=True)
    moved = {player: gain for player, gain in gains if gain and player in VOICES}
    if not moved:
        return {}
    speaker = max(moved, key=lambda player: abs(moved[player]))
    lines = VOICES[speaker].wins if moved[speaker] > 0 else VOICES[speaker].loses
    return {speaker: lines[len(view.seen) % len(lines)].format(_roughly(abs(moved[speaker])))}


def _roughly(cents: int) -> str:
    """Nobody speaks of the cents."""
    return money(cents // DOLLAR * DOLLAR or cents)
