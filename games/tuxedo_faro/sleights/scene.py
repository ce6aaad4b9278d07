"""What the tables that may be crooked show alike: a casekeeper who can be wrong, and tabs to check him by."""

from tuxedo.window.kit import Box, Canvas
from tuxedo_faro.casekeeper import FalseBeads
from tuxedo_faro.scene import SIDEBOARD, TOP_LINE, FaroScene, abacus
from tuxedo_faro.sleights import methods

BOARD = Box(18, 80, 1568, 656)
"""For a page that covers the whole table."""
_CASEKEEPER = SIDEBOARD._replace(x=SIDEBOARD.right - 184, w=184)
_TABS = SIDEBOARD._replace(x=_CASEKEEPER.x - 32, w=30)
PURSES = SIDEBOARD._replace(w=_TABS.x - SIDEBOARD.x - 4)
"""The room that is left beside the tabs."""


class CrookedScene(FaroScene):
    casekeeper = _CASEKEEPER
    footnote = TOP_LINE
    may_cheat = True

    def false_beads(self) -> FalseBeads:
        return methods.extra_beads(self.stage.view.state.signs)

    def draw_tabs(self, canvas: Canvas) -> None:
        abacus.draw_tabs(canvas, self.casekeeper, _TABS, self.stage.view.seen, self.false_beads())
