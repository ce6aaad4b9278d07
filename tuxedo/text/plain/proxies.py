"""A move made in somebody else's name, as a game master does: `Belle bets 2 on king`."""

from collections.abc import Iterator

from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import Move, Refusal
from tuxedo.text.plain import bets, words

_BETTING = (*bets.VERBS, "take", "cancel", "clear")


def named(line: str, snapshot: Snapshot) -> tuple[str, str] | None:
    """The purse that a line begins with, and the rest as a command: `Belle`, `bet 2 on king`."""
    verbs = (*snapshot.options.for_purse, *_BETTING) if snapshot.options.for_purse else ()
    typed = line.split()
    for cut in range(len(typed) - 1, 0, -1):
        verb = next((it for it in _stems(typed[cut].lower()) if it in verbs), "")
        if verb and (purses := _purses(" ".join(typed[:cut]).rstrip(":,"), snapshot)):
            if purses[1:]:
                raise words.ambiguous([" ".join([purse, *typed[cut:]]) for purse in purses])
            return purses[0], " ".join([verb, *line.split(maxsplit=cut + 1)[cut + 1 :]]).strip()
    return None


def handing_over(purse: str, snapshot: Snapshot) -> list[Move]:
    """What makes it this purse's turn, unless it is already."""
    if any(it.verb == "turn" and purse in it.blanks[0].choices for it in snapshot.open_offers()):
        return [Move("turn", purse)]
    if purse != snapshot.options.purse:
        raise Refusal(snapshot.options.locked or f"{purse} cannot make a move just now.")
    return []


def _stems(verb: str) -> Iterator[str]:
    yield from (verb, verb.removesuffix("s"), verb.removesuffix("es"))


def _purses(name: str, snapshot: Snapshot) -> list[str]:
    """By a whole name, or failing that by whole words of one."""
    wanted, purses = name.casefold(), snapshot.view.purses
    whole = [purse for purse in purses if purse.casefold() == wanted]
    return whole or [
        purse for purse in purses if wanted != "the" and f" {wanted} " in f" {purse.casefold()} "
    ]
