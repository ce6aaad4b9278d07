"""The rouge et noir table: two rows with their running totals, the diamonds, and the players' card."""

from collections.abc import Mapping
from functools import partial

from tuxedo.kit import Spot
from tuxedo.window.kit import Box, Canvas, Ink, Place, Scene
from tuxedo_rouge_et_noir import coups
from tuxedo_rouge_et_noir.rules import ROWS, TARGET, total
from tuxedo_rouge_et_noir.scene import players_card

_ROWS = {"noir": Box(24, 82, 1160, 204), "rouge": Box(24, 292, 1160, 204)}
_SPOTS = {
    "noir": Box(30, 506, 350, 220),
    "couleur": Box(394, 576, 204, 148),
    "inverse": Box(610, 576, 204, 148),
    "rouge": Box(828, 506, 350, 220),
}
_CARD = Box(1200, 296, 376, 430)
_FIRST_CARD = 150
_HOW = (
    "Each row is dealt to 31 or more, and the lower wins. "
    "Equal rows return each bet, but at 31 the house takes half."
)
_WINS_IF = {"couleur": "First card has the winner's colour", "inverse": "First card has the other colour"}


class RougeEtNoirScene(Scene):
    shoe = Place(1254, 166, 96)
    aside = _CARD
    plaque = Box.around(604, 534, 610, 54)
    card_width = 132

    def spots(self) -> Mapping[str, Box]:
        return _SPOTS

    def chips_at(self, spot: str, box: Box) -> tuple[float, float]:
        return box.cx, box.bottom - (52 if spot in ROWS else 42)

    def place(self, pile: str, index: int, count: int) -> Place | None:
        row, width = _ROWS[pile], self.card_width
        pitch = min(width + 18, (row.w - _FIRST_CARD - width - 18) / max(count - 1, 1))
        return Place(row.x + _FIRST_CARD + width / 2 + index * pitch, row.cy, width)

    def suspense(self, pile: str) -> float:
        """A card that may end its row is slower, and slowest if it may turn the coup either way."""
        noir, points = (total(self.stage.view.cards(row)) for row in ("noir", pile))
        endings = range(TARGET, points + 11)
        if not endings:
            return 1
        verdicts = {(ending > noir) - (ending < noir) for ending in endings}
        if pile == "rouge" and (len(verdicts) > 1 or 0 in verdicts):
            return 3
        return 1.5

    def draw_felt(self, canvas: Canvas) -> None:
        for name, row in _ROWS.items():
            canvas.panel(row, "shadow", "dim_gold", 16, opacity=0.16)
            canvas.text(name.title(), row.x + 70, row.y + 40, 30, "gold", "centre", "title")
            box, gold = _SPOTS[name], canvas.colour("gold")
            fill = canvas.colour("red" if name == "rouge" else "black")
            canvas.shape(box, _diamond(box, 2, fill, gold, 2.5) + _diamond(box, 13, "none", gold, 1))
        for name in _WINS_IF:
            canvas.panel(_SPOTS[name], "shadow", "gold", 22, opacity=0.16)
        canvas.paragraph(_HOW, Box(1332, 96, 244, 184), 22)

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.view
        totals = {name: total(view.cards(name)) for name in ROWS}
        complete = min(totals.values()) >= TARGET
        for name, row in _ROWS.items():
            won = complete and totals[name] < max(totals.values())
            x, y = row.x + 70, row.cy + 8
            canvas.disc(x, y, 88, "gold" if won else "rail", "gold")
            ink: Ink = "rail" if won else "ivory"
            canvas.text(str(totals[name]), x, y, 46, ink, "centre", bold=True)
            if won or (complete and len(set(totals.values())) == 1):
                canvas.text("wins" if won else "refait", x, row.bottom - 26, 23, "gold", "centre")
        if not self.stage.odds_shown:
            past = coups.of(view.seen)
            canvas.still(_CARD, past, partial(players_card.draw, canvas, _CARD, past))

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        if spot.name in ROWS:
            if lit:
                canvas.shape(box, _diamond(box, 2, "none", canvas.colour("ivory"), 3))
            canvas.text(spot.label, box.cx, box.cy - 22, 42, "ivory", "centre", "title")
            canvas.text(self.key_hint(spot.key), box.cx, box.cy + 12, 19, "ivory", "centre")
            return
        if lit:
            canvas.panel(box, None, "ivory", 22, 2.5)
        canvas.text(spot.label, box.cx, box.y + 27, 29, "gold", "centre", "title")
        canvas.text(self.key_hint(spot.key), box.cx, box.y + 57, 19, "ivory", "centre")
        if spot.name not in self.stage.occupied():
            room = Box(box.x + 20, box.y + 80, box.w - 40, 60)
            canvas.paragraph(_WINS_IF[spot.name], room, 19, "muted", "centre")


def _diamond(box: Box, inset: float, fill: str, line: str, weight: float) -> str:
    across, x, y = inset * box.w / box.h, box.w / 2, box.h / 2
    outline = f"M{x},{inset}L{box.w - across},{y}L{x},{box.h - inset}L{across},{y}Z"
    stroke = f'stroke="{line}" stroke-width="{weight}" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="{fill}" {stroke}/>'
