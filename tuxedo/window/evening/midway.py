"""The chance part of the way through a deal, for the meter to swing by. It is the one estimate in Tuxedo.

The round is dealt again many times through the game's own rules, with the cards that have been shown in
their places and all the others shuffled. It therefore knows no more than the player does.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from tuxedo.engine.seat import Played, Seat
from tuxedo.evenings import judging
from tuxedo.evenings.run import Moment
from tuxedo.kit import Card, Chance, Move, Refusal
from tuxedo.kit.events import Dealt, Event, Finished, Settled
from tuxedo.kit.reducer import replay

Shown = Mapping[tuple[str, int], Card]
"""Cards by their pile and their position in it."""
_DEALS = 200
_DEEPEST = 80
"""No round takes more cards, so only so many need shuffling."""
_MOST_CHOICES = 6


class Deal(NamedTuple):
    moment: Moment
    moves: Sequence[Move]
    played: Played


def estimate(deal: Deal, shown: Shown) -> float | None:
    """`None` if the game's cards cannot be dealt again so, as when it stacks or burns them."""
    before, chance_after = deal.played.before, judging.solution(deal.moment.evening).chance
    shoe, places = before.position.shoe, list(_places(deal.played))
    if any(card not in (None, top) for (_, card), top in zip(places, shoe.undealt, strict=False)):
        return None
    face_down = [
        (pile, at) for pile, cards in before.view.piles.items() for at, it in enumerate(cards) if not it
    ]
    slots = [*face_down, *(place for place, _ in places)]
    unknown = [*(card for _, card in shoe.hidden), *shoe.undealt]
    for card in shown.values():
        unknown.remove(card)
    unknown.sort()  # So that nothing of the shoe's real order is left.
    luck, chances = Random(len(shown)), []
    for _ in range(_DEALS):
        cards = luck.sample(unknown, min(_DEEPEST, len(unknown)))
        for at, slot in enumerate(slots):
            if slot in shown:
                cards.insert(at, shown[slot])
        hidden = tuple((pile, card) for (pile, _), card in zip(face_down, cards, strict=False))
        position = before.position._replace(
            shoe=shoe._replace(undealt=tuple(cards[len(hidden) :]), hidden=hidden)
        )
        gain = _gain(before._replace(position=position), deal.moves, shown)
        if gain is not None:
            chances.append(chance_after(deal.moment.round + 1, deal.moment.purse + gain))
    return sum(chances) / len(chances) if len(chances) > _DEALS // 4 else None


def _places(played: Played) -> Iterator[tuple[tuple[str, int], Card | None]]:
    view = played.before.view
    for event in played.events:
        if type(event) is Dealt:
            yield (event.pile, len(view.piles.get(event.pile, ()))), event.card
        view = replay(view, event)


def _gain(seat: Seat, moves: Sequence[Move], shown: Shown) -> int | None:
    """`None` if these cards would not have been dealt as they were shown. The demo makes any later choice."""
    events: list[Event] = []
    try:
        for move in (*moves, *[None] * _MOST_CHOICES):
            seat, more = seat.after(move or seat.game.advise(seat.view, None, Chance("midway")).move)
            events += more
            if any(type(event) is Finished for event in more):
                break
    except Refusal:
        return None
    if any(seat.view.piles.get(pile, ())[at : at + 1] != (card,) for (pile, at), card in shown.items()):
        return None
    return sum(event.gain for event in events if type(event) is Settled)
