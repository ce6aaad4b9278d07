"""Fast forward: sitting out one round after another, until something needs the player."""

from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import Message, Move, Refusal


def is_possible(snapshot: Snapshot) -> bool:
    return any(offer.idle for offer in snapshot.open_offers())


def move(snapshot: Snapshot) -> Move:
    """The one that lets the next round go by."""
    if not is_possible(snapshot):
        raise Refusal(
            "You can fast forward only while other players have the cards and you have no bet down."
        )
    return next(Move(offer.verb) for offer in snapshot.open_offers() if offer.idle)


def goes_on(snapshot: Snapshot) -> bool:
    return is_possible(snapshot) and not snapshot.options.notable


def summary(rounds: int) -> str:
    return "One round went by" if rounds == 1 else Message("{} rounds went by", rounds)
