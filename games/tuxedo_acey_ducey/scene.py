"""The acey-ducey table: two cards, the gap between them, and room for the third."""

from collections.abc import Mapping

from tuxedo.kit import RANKS
from tuxedo.window.kit import Box, Canvas, Ink, Place, Scene
from tuxedo_acey_ducey.rules import gap

_TABLE = Box(40, 96, 1130, 630)
_APART, _CARDS_Y = 290, 302
_STRIP = Box.around(_TABLE.cx, 496, 13 * 78, 66)
_HOW = (
    "A bet wins if the third card falls between the first two. The ace is lowest, and a card that matches "
    "either one loses.\n\nPassing costs nothing, so wait for two cards that are far apart."
)


class AceyDuceyScene(Scene):
    shoe = Place(1385, 184, 108)
    aside = Box(1200, 322, 376, 404)
    plaque = Box.around(_TABLE.cx, 138, 460, 48)  # Over the third card, and far from the spot.
    card_width = 184
    chip_size = 68

    def spots(self) -> Mapping[str, Box]:
        return {"between": Box.around(_TABLE.cx, 638, 400, 112)}

    def place(self, pile: str, index: int, count: int) -> Place:
        return Place(
            _TABLE.cx + (0 if pile == "third" else (2 * index - 1) * _APART), _CARDS_Y, self.card_width
        )

    def suspense(self, pile: str) -> float:
        return 2.2 if pile == "third" and self.stage.view.stakes else 1

    def draw_felt(self, canvas: Canvas) -> None:
        self.draw_border(canvas, _TABLE)
        for pile, index in (("pair", 0), ("pair", 1), ("third", 0)):
            canvas.panel(self.place(pile, index, 2).box.inset(3), "shadow", "dim_gold", 14, opacity=0.16)
        canvas.text("?", _TABLE.cx, _CARDS_Y, 110, "dim_gold", "centre", "title")

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.view
        pair, third = view.cards("pair"), view.cards("third")
        inside = gap(pair) if len(pair) == 2 else range(0)
        for rank, label in enumerate(RANKS, 1):
            cell = Box(_STRIP.x + (rank - 1) * 78 + 3, _STRIP.y, 72, _STRIP.h)
            wins, post = rank in inside, any(card.rank == rank for card in pair)
            opacity = 1 if post or wins else 0.55
            canvas.panel(cell, "gold" if wins else "rail", "ivory" if post else None, 8, 3, opacity)
            ink: Ink = "rail" if wins else "ivory" if post else "muted"
            canvas.text(label, cell.cx, cell.cy, 32, ink, "centre", bold=True)
            if third and third[0].rank == rank:
                arrow = f'<path d="M0,0H30L15,20Z" fill="{canvas.colour("ivory")}"/>'
                canvas.shape(Box.around(cell.cx, cell.y - 16, 30, 20), arrow)
        if inside:
            caption = "Only one rank wins" if len(inside) == 1 else f"{len(inside)} ranks win"
            middle = _STRIP.x + (inside[0] + inside[-1] - 1) * 39
            canvas.text(caption, middle, _STRIP.bottom + 22, 21, "gold", "centre")
        self.draw_aside(canvas, "How to win", _HOW)
