"""Follows a move's events one at a time, so that a face never shows a result before its card."""

from tuxedo.engine.seat import AnyView
from tuxedo.kit import POT, Stake
from tuxedo.kit.events import Dealt, Event, Funded, Lifted, Placed, Revealed, Settled, Shuffled, Swept


def replay(view: AnyView, event: Event) -> AnyView:
    """The view one event later. The game's state has no events: it changes only when the move ends."""
    match event:
        case Dealt(pile, card):
            piles = {**view.piles, pile: (*view.piles.get(pile, ()), card)}
            return view._replace(piles=piles, seen=(*view.seen, card) if card else view.seen)
        case Revealed(pile, cards):
            turned = iter(cards)
            piles = {**view.piles, pile: tuple(card or next(turned) for card in view.piles[pile])}
            return view._replace(piles=piles, seen=view.seen + cards)
        case Swept(swept):
            return view._replace(
                piles={pile: cards for pile, cards in view.piles.items() if pile not in swept}
            )
        case Shuffled():
            return view._replace(seen=())
        case Placed(stake):
            return _credited(view._replace(stakes=(*view.stakes, stake)), stake, -stake.cents)
        case Lifted(stake):
            return _released(view, stake, 0)
        case Settled(stake, gain):
            return _released(view, stake, gain)
        case Funded(purse, cents):
            funded = {**view.purses, purse: cents}
            return view._replace(purses={name: held for name, held in funded.items() if held is not None})
    return view


def _released(view: AnyView, stake: Stake, gain: int) -> AnyView:
    view = view._replace(stakes=tuple(other for other in view.stakes if other != stake))
    return _credited(view, stake, stake.cents + gain)


def _credited(view: AnyView, stake: Stake, cents: int) -> AnyView:
    if stake.purse == POT:
        return view
    return view._replace(purses={**view.purses, stake.purse: view.purses[stake.purse] + cents})
