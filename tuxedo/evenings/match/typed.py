"""Checks that a move is open in a match, and reads what follows its verb."""

from collections.abc import Sequence

from tuxedo.evenings.match.favours import FAVOURS, QUICK_HAND, pick_named
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.policy import TAKE
from tuxedo.kit import Move, Offer, Refusal, listed, quoted


def checked(move: Move, now: MatchMoment, offers: Sequence[Offer]) -> Move:
    """The move as the solver writes it. Raises `Refusal` if it cannot be made."""
    offer = next((offer for offer in offers if offer.verb == move.verb), None)
    if offer is None and move.verb in FAVOURS:
        raise Refusal(f"You do not hold the favour {FAVOURS[move.verb].name}.")
    if offer is None and now.stage == "picking":
        raise Refusal("Take a favour first.")
    if offer is None:
        verbs = ["bet"] * now.betting + [it.verb for it in offers if not it.closed]
        raise Refusal(f"{quoted(move.verb)} is not a move in a match now: you may type {listed(verbs)}.")
    if offer.closed:
        raise Refusal(offer.closed)
    if move.verb == TAKE:
        return Move(TAKE, pick_named(move.text, now.favours, now.match.offered).text)
    if move.verb == QUICK_HAND:
        return Move(QUICK_HAND, _spot_named(move.text, list(now.slides)))
    if move.text:
        raise Refusal(f"'{offer.verb}' takes nothing after it.")
    return move


def _spot_named(text: str, spots: list[str]) -> str:
    if (name := text.strip().lower() or (spots[0] if not spots[1:] else "")) not in spots:
        raise Refusal(f"Name the spot to slide the bet to: {listed(spots)}.")
    return name
