"""The buttons under the table, as plain data."""

from typing import NamedTuple

from tuxedo.kit import Offer, money
from tuxedo.window.input.actions import Action
from tuxedo.window.play.controller import TableController


class Button(NamedTuple):
    label: str
    key: str
    does: Action | Offer
    main: bool = False
    off: bool = False


def buttons(table: TableController) -> list[Button]:
    """From left to right; the last is the table's first offer."""
    stage, (first, rest) = table.stage, table.offers()
    key = Action.ENTER.cap
    down = [] if stage.options.locked else [it for it in stage.view.stakes if it.purse == stage.options.purse]
    held = {spot.name for spot in stage.options.spots if spot.held}
    stakes = [*(it for it in down if it.spot not in held), *table.snapshot.enter_stakes]
    if table.finale:
        return [Button(table.finale[0], key, Action.ENTER, main=True)]
    if first.timer and not table.clock.held:
        key = f"in {table.clock.left(first)} s"
    elif stakes and not stage.playing and first.verb == stage.options.offers[0].verb:
        key += f": {money(sum(stake.cents for stake in stakes), bare=bool(stage.options.unit))}"
    label = first.label
    if first.needs_bet and table.snapshot.enter_stakes and not stage.playing:
        label = f"Rebet, {first.label.lower()}"  # No chip is down to show it.
    last = Button(label, key, Action.ENTER, main=True, off=bool(first.closed) or stage.playing)
    if first.deliberate:
        last = Button(first.label, first.key, first)
    if len(rest) > 1:
        is_taken = any(offer.key == Action.MORE.key for offer in table.scene.offers())
        return [Button(Action.MORE.label, "" if is_taken else Action.MORE.cap, Action.MORE), last]
    if rest:
        return [Button(rest[0].label, rest[0].key, rest[0]), last]
    return [last]


def bet_buttons(table: TableController) -> list[Button]:
    """Rebet, Double, Undo and Clear. One whose key the game has taken shows none."""
    snapshot, options = table.snapshot, table.stage.options
    has_bets = any(stake.purse == options.purse for stake in snapshot.stakes)
    useful = {
        Action.REBET: snapshot.can_rebet,
        Action.DOUBLE: has_bets,
        Action.UNDO: table.undo.is_possible(snapshot),
        Action.CLEAR: has_bets,
    }
    taken = {offer.key for offer in table.scene.offers()} | {table.box.reversal.key}
    taken |= {key for spot in options.spots for key in (spot.key, spot.copper_key)}
    shut = table.stage.playing or bool(options.locked)
    return [
        Button(it.label, "" if it.key in taken else it.cap, it, off=shut or not on)
        for it, on in useful.items()
    ]
