"""The one or two buttons under the table, as plain data."""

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
    if table.finale:
        return [Button(table.finale[0], key, Action.ENTER, main=True)]
    if first.timer and not table.clock.held:
        key = f"in {table.clock.left(first)} s"
    elif table.enter_stakes and not stage.playing:
        key += f": {money(sum(stake.cents for stake in table.enter_stakes), stage.options.unit)}"
    last = Button(first.label, key, Action.ENTER, main=True, off=bool(first.closed) or stage.playing)
    if first.deliberate:
        last = Button(first.label, first.key, first)
    if len(rest) > 1:
        return [Button(Action.MORE.label, Action.MORE.cap, Action.MORE), last]
    if rest:
        return [Button(rest[0].label, rest[0].key, rest[0]), last]
    if table.box.spots and not (first.needs_bet or stage.options.locked):  # There Enter repeats no bet.
        off = stage.playing or not table.seat.decided
        return [Button(Action.AGAIN.label, Action.AGAIN.cap, Action.AGAIN, off=off), last]
    return [last]
