"""The rouge et noir table: two rows with their running totals, over the red and black diamonds."""

from collections.abc import Mapping

from tuxedo.kit import Spot
from tuxedo.window.kit import Box, Canvas, Place, Scene
from tuxedo_rouge_et_noir.rules import ROWS, TARGET, total

_ROWS = {"noir": Box(40, 96, 1130, 172), "rouge": Box(40, 280, 1130, 172)}
_SPOTS = {
    "noir": Box(50, 476, 360, 246),
    "couleur": Box(440, 484, 330, 108),
    "inverse": Box(440, 606, 330, 108),
    "rouge": Box(800, 476, 360, 246),
}
_FIRST_CARD = 180
_HOW = (
    "Each row is dealt to 31 or more, and the lower wins.\n\n"
    "Couleur wins if the opening card has the winning row's colour, Inverse if it has the other.\n\n"
    "Equal rows return your bet, but at 31 the house takes half."
)


class RougeEtNoirScene(Scene):
    shoe = Place(1385, 172, 96)
    aside = Box(1200, 296, 376, 430)
    card_width = 104

    def spots(self) -> Mapping[str, Box]:
        return _SPOTS

    def chips_at(self, spot: str, box: Box) -> tuple[float, float]:
        return (box.cx, box.cy + 62) if spot in ROWS else super().chips_at(spot, box)

    def place(self, pile: str, index: int, count: int) -> Place | None:
        row, width = _ROWS[pile], self.card_width
        pitch = min(width + 8, (row.w - _FIRST_CARD - width - 18) / max(count - 1, 1))
        return Place(row.x + _FIRST_CARD + width / 2 + index * pitch, row.cy, width)

    def draw_felt(self, canvas: Canvas) -> None:
        for name, row in _ROWS.items():
            canvas.panel(row, "shadow", "dim_gold", 16, opacity=0.16)
            canvas.text(name.title(), row.x + 88, row.y + 36, 30, "gold", "centre", "title")
            box, gold = _SPOTS[name], canvas.colour("gold")
            fill = canvas.colour("red" if name == "rouge" else "black")
            canvas.shape(box, _diamond(box, 2, fill, gold, 2.5) + _diamond(box, 13, "none", gold, 1))

    def draw(self, canvas: Canvas) -> None:
        totals = {name: total(self.stage.view.cards(name)) for name in ROWS}
        complete = min(totals.values()) >= TARGET
        for name, row in _ROWS.items():
            won = complete and totals[name] < max(totals.values())
            if won:
                canvas.panel(row, None, "gold", 16, 3.5)
                canvas.text("wins", row.x + 88, row.bottom - 20, 20, "gold", "centre")
            canvas.disc(row.x + 88, row.cy + 10, 74, "gold" if won else "rail", "gold")
            canvas.text(
                str(totals[name]),
                row.x + 88,
                row.cy + 10,
                38,
                "rail" if won else "ivory",
                "centre",
                bold=True,
            )
        self.draw_aside(canvas, "Trente et quarante", _HOW)

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        if spot.name not in ROWS:
            super().draw_spot(canvas, spot, box, lit)
            return
        if lit:
            canvas.shape(box, _diamond(box, 2, "none", canvas.colour("ivory"), 3))
        canvas.text(spot.label, box.cx, box.cy - 22, 42, "ivory", "centre", "title")
        canvas.text(f"key {spot.key}", box.cx, box.cy + 14, 19, "ivory", "centre")


def _diamond(box: Box, inset: float, fill: str, line: str, weight: float) -> str:
    across, x, y = inset * box.w / box.h, box.w / 2, box.h / 2
    outline = f"M{x},{inset}L{box.w - across},{y}L{x},{box.h - inset}L{across},{y}Z"
    return (
        f'<path d="{outline}" fill="{fill}" stroke="{line}" stroke-width="{weight}" stroke-linejoin="round"/>'
    )
