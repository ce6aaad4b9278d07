"""The baccarat tables: hands and totals, the drawing table, and the shoe's charts."""

from collections.abc import Mapping
from functools import partial

from tuxedo.window.kit import Box, Canvas, Place, Scene, Stage
from tuxedo_baccarat import rules
from tuxedo_baccarat.rules import DRAWING_TABLE, NATURAL, VARIANTS, Line
from tuxedo_baccarat.scene import charts

_MIDDLE = 600
_HANDS = {
    "baccarat": {"left": (235, 415), "right": (965, 415), "house": (_MIDDLE, 250)},
    "chemin-de-fer": {"player": (350, 360), "house": (850, 360)},
    "punto-banco": {"player": (300, 246), "banker": (770, 246)},
}
_STRIP = Box(24, 518, 1164, 210)
_DERIVED_ROADS = ("Big eye boy", "Small road", "Cockroach pig")


class BaccaratScene(Scene):
    shoe = Place(1095, 166, 84)
    card_width = 136
    deals_face_down = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._variant, self._hands = VARIANTS[stage.view.table.id], _HANDS[stage.view.table.id]
        self._has_roads = not self._variant.option
        self._column = Box(1200, 90, 376, 296 if self._has_roads else 402)
        self._below = self._column._replace(y=self._column.bottom + 12, h=716 - self._column.bottom)
        self.aside = self._column
        self.plaque = Box.around(375, 372, 400, 46) if self._has_roads else Box.around(_MIDDLE, 558, 500, 66)

    def spots(self) -> Mapping[str, Box]:
        names = [spot.name for spot in self._variant.spots]
        y, high = (452, 92) if self._has_roads else (660, 112)
        pitch = 365 if len(names) == 3 else 500
        return {
            name: Box.around(_MIDDLE + (i - (len(names) - 1) / 2) * pitch, y, 320, high)
            for i, name in enumerate(names)
        }

    def place(self, pile: str, index: int, count: int) -> Place | None:
        x, y = self._hands[pile]
        return Place(x + (index - (max(count, 2) - 1) / 2) * 100, y, self.card_width)

    def squeezes(self, pile: str) -> bool:
        """The hands that the player's largest bet is riding on."""
        stake = max(self.stage.view.stakes, key=lambda stake: stake.cents, default=None)
        if stake and stake.spot == self._variant.house:
            return pile == stake.spot
        return stake is not None and pile in rules.PAYS[stake.spot].hands

    def draw_felt(self, canvas: Canvas) -> None:
        if not self._has_roads:
            line = f'fill="none" stroke="{canvas.colour("gold")}" stroke-width="1.5"'
            canvas.shape(
                Box(30, 490, 1140, 104), f'<path d="M0,2Q570,170 1140,2M0,11Q570,180 1140,11" {line}/>', 0.6
            )
        for x, y in self._hands.values():
            canvas.panel(Box.around(x, y, 230, 184), "shadow", "dim_gold", 10, 1, 0.14)

    def draw(self, canvas: Canvas) -> None:
        view, line = self.stage.view, self._line_applied()
        for hand, (x, y) in self._hands.items():
            cards, top = view.cards(hand), y - 126
            width = canvas.text(hand.title(), x - 26 * bool(cards), top, 28, "gold", "centre", "title")
            if cards:
                asked = hand == view.state.asking and not self.stage.playing
                canvas.disc(x + width / 2 + 10, top, 44, "gold" if asked else "rail", "gold")
                canvas.text(
                    str(rules.total(cards)),
                    x + width / 2 + 10,
                    top,
                    27,
                    "rail" if asked else "ivory",
                    "centre",
                    bold=True,
                )
        if line:
            x, y = self._hands[self._variant.house]
            canvas.text(f"{self._answered().title()} {line.label}:", x, y + 118, 20, "muted", "centre")
            canvas.text(
                f"{self._variant.house.title()} draws on 0 to {line.draws_to}", x, y + 142, 20, align="centre"
            )
        if not self.stage.odds_shown:
            canvas.still(self._column, line, partial(self._draw_drawing_table, canvas, line))
        beads = view.state.beads or view.state.last_shoe
        canvas.still(self._below, beads, partial(self._draw_column_chart, canvas, beads))
        if self._has_roads:
            canvas.still(_STRIP, beads, partial(_draw_strip, canvas, beads))

    def _answered(self) -> str:
        """The state names the hand only once the playback is over; until then the bets do."""
        stage = self.stage
        bets = stage.view.stakes or tuple(bet.stake for bet in stage.results)
        dealing = stage.playing and bets
        return rules.answered_hand(bets) if dealing else str(stage.view.state.answered)

    def _line_applied(self) -> Line | None:
        """Known once the house has turned its cards, unless a natural ended the round."""
        view = self.stage.view
        hands = [view.cards(hand) for hand in self._hands]
        if (
            any(len(cards) < 2 or rules.total(cards[:2]) >= NATURAL for cards in hands)
            or not self._answered()
        ):
            return None
        return rules.line_against(view.cards(self._answered()))

    def _draw_drawing_table(self, canvas: Canvas, applied: Line | None) -> None:
        room = canvas.board(self._column, f"How the {self._variant.house} draws")
        pitch = room.h / (len(DRAWING_TABLE) + 1)
        canvas.text("If the hand", room.x + 12, room.y + pitch / 2, 19, "muted")
        canvas.text("it draws on", room.right - 12, room.y + pitch / 2, 19, "muted", "right")
        for index, line in enumerate(DRAWING_TABLE, 1):
            row, lit = Box(room.x, room.y + index * pitch, room.w, pitch), line == applied
            if lit:
                canvas.panel(row.inset(1), "gold", None, 6)
            canvas.text(line.label, row.x + 12, row.cy, 21, "rail" if lit else "ivory")
            canvas.text(
                f"0 to {line.draws_to}", row.right - 12, row.cy, 21, "rail" if lit else "ivory", "right"
            )

    def _draw_column_chart(self, canvas: Canvas, results: str) -> None:
        board = self._below
        if not self._has_roads:
            charts.draw_bead_plate(canvas, results, canvas.board(board, "This shoe"))
            return
        canvas.board(board, "")
        for k, name in enumerate(_DERIVED_ROADS, 1):
            top = board.y + 6 + (k - 1) * 106
            canvas.text(name, board.cx, top + 13, 19, "gold", "centre", "title")
            charts.draw_derived_road(canvas, results, k, Box(board.x + 16, top + 26, board.w - 32, 78))


def _draw_strip(canvas: Canvas, results: str) -> None:
    charts.draw_bead_plate(canvas, results, canvas.board(_STRIP._replace(w=416), "Bead plate"))
    charts.draw_big_road(canvas, results, canvas.board(_STRIP._replace(x=452, w=736), "Big road"))
