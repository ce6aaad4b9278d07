"""Where things lie at a crooked table. The people sit along the top, so the layout is smaller than usual."""

from tuxedo.window.kit import Box, Place
from tuxedo_faro.layout import CALL
from tuxedo_faro.scene.horseshoe import Horseshoe

TOOLS = Box(16, 80, 226, 222)
TABLE_EDGE = 252
"""The height at which the table hides the people behind it."""
SEATS = {"drover": 364.0, "dealer": 596.0, "singer": 1256.0, "casekeeper": 1478.0}

TRAY = Box(716, 78, 428, 228)
BOX = Box(718, 80, 170, 190)
"""The dealing box, with room round it for its signs."""
SHOE = Place(BOX.cx - 2, BOX.y + 68, 78)
LOSER, WINNER = Place(950, 191, 104), Place(1074, 191, 104)
PLAQUE = Box(TRAY.x + 4, 270, TRAY.w - 8, 34)

CLOTH = Box(16, 310, 1040, 274)
_LAYOUT = Horseshoe(left=302, top=383, bottom=511, pitch=116, card=68, mark=24)
RANKS = _LAYOUT.places()
BOXES = {
    **{spot: Box(26, 332 + 86 * row, 222, 60) for row, spot in enumerate(("odd", "high", "red"))},
    CALL: Box(926, 514, 126, 66),
    **_LAYOUT.boxes(),
}
PURSE = Box(20, 586, 226, 26)
FOOTNOTE = Box(262, 586, 794, 26)

SIDEBOARD = Box(1068, 296, 514, 314)
CASEKEEPER = Box(1066, 310, 518, 240)
NOTES = Box(1066, 553, 518, 56)
TURNS = Box(16, 613, 1568, 127)

PAGE = Box(10, 78, 1580, 662)
"""For what covers the whole table."""
