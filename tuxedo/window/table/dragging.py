"""A chip dragged from one spot to another, for an offer that `moves_chip`."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import Move, Stake
from tuxedo.kit.cents import DOLLAR
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box, Point
from tuxedo.window.play.controller import TableController
from tuxedo.window.table.pieces import Pieces
from tuxedo.window.table.scene import Scene

_OFF = "off"


class _InHand(NamedTuple):
    stake: Stake
    at: Point
    table: Snapshot
    """As it was when the chip was picked up. After a move by key, the drop would be another player's."""


class ChipDrag:
    def __init__(self) -> None:
        self._held: _InHand | None = None

    def draw(
        self,
        canvas: WindowCanvas,
        table: TableController,
        scene: Scene,
        spots: Mapping[str, Box],
        pieces: Pieces,
    ) -> None:
        options = table.stage.options
        offer = next((it for it in options.offers if it.moves_chip and not it.closed), None)
        if offer is None or table.stage.playing:
            return
        targets = {**spots, _OFF: Box.around(*scene.home(options.purse), 292, 116)}
        for stake in table.stage.view.stakes:
            if stake.purse == options.purse and stake.spot in offer.blanks[0].choices and stake.spot in spots:
                box = Box.around(*pieces.resting_place(stake), scene.chip_size + 24, scene.chip_size + 24)
                canvas.disc(box.cx, box.cy, box.w, None, "gold", 4)
                drag = partial(self._drag, table, offer.verb, stake, box, targets)
                canvas.handle(f"The chip on {stake.spot}", box, drag)
        if (held := self._held) and held.table is table.snapshot:
            canvas.panel(off := targets[_OFF], "rail", "gold", 12, 2)
            canvas.text("Off the layout", off.cx, off.cy, 28, "gold", "centre")
            if target := _target(held, targets):
                canvas.panel(targets[target].inset(-4), None, "ivory", 12, 5)
            pieces.draw_stake(held.stake._replace(cents=DOLLAR, copper=False), held.at)

    def _drag(
        self,
        table: TableController,
        verb: str,
        stake: Stake,
        handle: Box,
        targets: Mapping[str, Box],
        shares: Point | None,
    ) -> None:
        held = self._held
        if shares:
            at = handle.x + shares[0] * handle.w, handle.y + shares[1] * handle.h
            self._held = _InHand(stake, at, held.table if held else table.snapshot)
            return
        self._held = None
        if not held or held.table is not table.snapshot:
            return
        # A click that slips a little must not drop the chip on a neighbour.
        if not handle.contains(held.at) and (target := _target(held, targets)):
            table.play(Move(verb, f"{stake.spot} {target}"))
        else:
            table.stage.say("Drag the chip", "Let it go on another spot, or off the layout.")


def _target(held: _InHand, targets: Mapping[str, Box]) -> str:
    """Where spots overlap, the later lies on top."""
    under = next((name for name in reversed(list(targets)) if targets[name].contains(held.at)), "")
    return "" if under == held.stake.spot else under
