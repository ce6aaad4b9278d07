"""Movement that nothing waits for: a chip on its way to a spot, the pot counting, a trophy."""

from typing import NamedTuple

from tuxedo.kit import Feat, Stake
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Point, eased
from tuxedo.window.screens import frame
from tuxedo.window.table.ceremony import Ceremony
from tuxedo.window.table.dragging import ChipDrag
from tuxedo.window.table.pieces import Pieces, along

_TRAY: Point = (1110, 800)
_TOSS_SECONDS = 0.2
_COUNT_SECONDS = 0.5
_TROPHY_SECONDS = 4.0


class Toss(NamedTuple):
    stake: Stake
    onto_table: bool
    began: float
    hand: Point
    """Where it comes from, or goes to."""


def _place(stake: Stake) -> tuple[str, str]:
    return stake.spot, stake.purse


class Effects:
    def __init__(self, pot: int) -> None:
        self._clock = 0.0
        self._tosses: list[Toss] = []
        self.chip_drag = ChipDrag()
        self.ceremony = Ceremony()
        self._count = (pot, pot, -_COUNT_SECONDS)
        """From, to, and when it began."""
        self._trophies: list[Feat] = []
        self._trophy_shown = 0.0

    @property
    def pot(self) -> int:
        start, end, began = self._count
        return start + round((end - start) * eased((self._clock - began) / _COUNT_SECONDS))

    @property
    def moving(self) -> bool:
        return bool(self._tosses or self.ceremony.is_on or self.pot != self._count[1])

    @property
    def in_the_air(self) -> list[Stake]:
        return [toss.stake for toss in self._tosses if toss.onto_table]

    def update(self, seconds: float, pace: float, pot: int) -> bool:
        """`pace` is 0 when nothing may move."""
        if pot != self._count[1]:
            self._count = (self.pot, pot, self._clock)
        moving = self.moving or (bool(self._trophies) and not self._trophy_shown)
        self._trophy_shown += seconds if self._trophies else 0
        if self._trophy_shown > _TROPHY_SECONDS:  # Words to be read, so no speed hurries them.
            self._trophies, self._trophy_shown, moving = self._trophies[1:], 0.0, True
        self._clock += seconds / pace if pace else 60
        now = self._clock
        self.ceremony.update(seconds / pace if pace else 60)
        self._tosses = [toss for toss in self._tosses if now - toss.began < _TOSS_SECONDS]
        return moving

    def toss(self, stake: Stake, onto_table: bool, hand: Point = _TRAY) -> None:
        self._tosses = [toss for toss in self._tosses if _place(toss.stake) != _place(stake)]
        self._tosses.append(Toss(stake, onto_table, self._clock, hand))

    def award(self, trophy: Feat) -> None:
        self._trophies.append(trophy)

    def draw(self, canvas: WindowCanvas, pieces: Pieces) -> None:
        for stake, onto_table, began, hand in self._tosses:
            share = eased((self._clock - began) / _TOSS_SECONDS)
            spot = pieces.resting_place(stake)
            pieces.draw_stake(stake, along(hand, spot, share if onto_table else 1 - share))
        self.ceremony.draw(canvas)

    def draw_trophy(self, window: WindowCanvas) -> None:
        """In place of the title, so that the hand that won it stays in view."""
        if not self._trophies:
            return
        plaque, trophy = frame.NOTICE, self._trophies[0]
        x, room = plaque.x + 64, plaque.w - 76
        window.anchor("top")
        window.panel(plaque, "rail", "gold", 8, 2)
        emblems.draw_cup(window, plaque.x + 34, plaque.cy, 44, held=True)
        window.text(
            f"A trophy: {trophy.name}", x, plaque.y + 19, 23, "gold", face="title", bold=True, fit=room
        )
        window.text(trophy.description, x, plaque.y + 44, 20, fit=room)
        window.anchor("middle")
