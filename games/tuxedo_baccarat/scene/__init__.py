"""The baccarat tables: hands and totals, the drawing table, and the shoe's charts."""

from collections.abc import Mapping
from functools import partial
from math import gcd

from tuxedo.kit import Spot, money
from tuxedo.window.kit import Box, Canvas, Ink, Place, Scene, Stage
from tuxedo_baccarat import roads, rules
from tuxedo_baccarat.rules import DRAWING_TABLE, NATURAL, Line
from tuxedo_baccarat.scene import charts
from tuxedo_baccarat.variants import PAYS, SIDE_LIMIT, VARIANTS, Pair, Pays, switched, variant_at

_MIDDLE = 600
_CASINO_MIDDLE = 464
"""Of the cloth that the scoreboard leaves."""
_CASINO_HANDS = {"player": (_CASINO_MIDDLE - 252, 238), "banker": (_CASINO_MIDDLE + 252, 238)}
_HANDS = {
    "baccarat": {"left": (235, 415), "right": (965, 415), "house": (_MIDDLE, 250)},
    "chemin-de-fer": {"player": (350, 360), "house": (850, 360)},
    "punto-banco": _CASINO_HANDS,
    "big-table": _CASINO_HANDS,
}
_COLUMN, _BELOW = Box(1200, 90, 376, 402), Box(1200, 504, 376, 224)
_BY_THE_SHOE = Place(_CASINO_MIDDLE, 312, 66)
"""Where the burn's first card is shown, and the cut card lies."""
_ARC = Box(30, 450, 2 * (_CASINO_MIDDLE - 30), 70)
_NEWS = Box(24, 346, 380, 48)
_SIDE_BETS = {
    name: Box.around(_CASINO_MIDDLE + (index - 1.5) * 222, 503, 210, 102)
    for index, name in enumerate(("player-pair", "eight", "seven", "banker-pair"))
}
_MAIN_BETS = {"player": (-281, 314), "tie": (0, 224), "banker": (281, 314)}
"""How far each is from the middle, and its width."""


class BaccaratScene(Scene):
    shoe = Place(1095, 166, 84)
    aside: Box | None = _COLUMN
    plaque = Box.around(_MIDDLE, 558, 500, 66)
    card_width = 136
    deals_face_down = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._variant, self._hands = VARIANTS[stage.view.table.id], _HANDS[stage.view.table.id]
        self._has_roads = not self._variant.option
        if self._has_roads:
            self.shoe, self.aside = Place(_CASINO_MIDDLE, 152, 84), None
            self.plaque = Box.around(_CASINO_MIDDLE, 420, 500, 48)

    def spots(self) -> Mapping[str, Box]:
        if self._has_roads:
            y, high = (639, 112) if self._has_side_bets else (604, 140)
            main = {
                name: Box.around(_CASINO_MIDDLE + x, y, wide, high) for name, (x, wide) in _MAIN_BETS.items()
            }
            return main | _SIDE_BETS if self._has_side_bets else main
        names = [spot.name for spot in self._variant.spots]
        pitch = 365 if len(names) == 3 else 500
        return {
            name: Box.around(_MIDDLE + (i - (len(names) - 1) / 2) * pitch, 660, 320, 112)
            for i, name in enumerate(names)
        }

    @property
    def spare(self) -> Box:
        return charts.SCOREBOARD if self._has_roads else _COLUMN._replace(h=_BELOW.bottom - _COLUMN.y)

    def chips_at(self, spot: str, box: Box) -> tuple[float, float]:
        return (box.x + 38, box.cy) if spot in _SIDE_BETS else super().chips_at(spot, box)

    def place(self, pile: str, index: int, count: int) -> Place | None:
        if pile == "burn":
            return _BY_THE_SHOE
        x, y = self._hands[pile]
        return Place(x + (index - (max(count, 2) - 1) / 2) * 100, y, self.card_width)

    def squeezes(self, pile: str) -> bool:
        """The hands that the player's largest bet is riding on."""
        stake = max(self.stage.view.stakes, key=lambda stake: stake.cents, default=None)
        if stake is None or stake.spot == self._variant.house:
            return stake is not None and pile == stake.spot
        pays = PAYS[stake.spot]
        return pile == pays.unless.hand if pays.unless else pile in pays.hands

    def burned(self) -> int:
        # The state trails the playback, so across a shuffle the cards must tell.
        view = self.stage.view
        shown = view.cards("burn")
        return rules.burns(shown[0]) if shown else view.state.burned if view.seen else 0

    @property
    def _has_side_bets(self) -> bool:
        return switched(self.stage.view.rules).side_bets

    def draw_felt(self, canvas: Canvas) -> None:
        if self._has_roads:
            charts.draw_blank_scoreboard(canvas)
        if not self._has_side_bets:
            _draw_arc(canvas, _ARC if self._has_roads else Box(30, 490, 1140, 104))
        for x, y in self._hands.values():
            canvas.panel(Box.around(x, y, 230, 184), "shadow", "dim_gold", 10, 1, 0.14)

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        if self._has_roads:
            shown = lit, spot.name in self.stage.occupied()
            canvas.still(box, shown, partial(self._draw_priced_spot, canvas, spot, box, *shown))
        else:
            super().draw_spot(canvas, spot, box, lit)

    def _draw_priced_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool, occupied: bool) -> None:
        side, view = spot.name in _SIDE_BETS, self.stage.view
        line: Ink = "ivory" if lit else "dim_gold" if side else "gold"
        canvas.panel(box, "shadow", line, 20 if side else 34, 2.5 if lit else 1.5, 0.26 if side else 0.16)
        left = self.chips_at(spot.name, box)[0] + 36 if occupied else box.x + 8
        x, room = (left + box.right - 8) / 2, box.right - 8 - left
        pays, pitch = variant_at(view.table.id, view.rules).pays(spot.name), 26 if side else 29
        canvas.text(spot.label, x, box.cy - pitch, 23 if side else 33, "gold", "centre", "title", fit=room)
        canvas.text(_price(pays), x, box.cy + 2, 20, align="centre", fit=room)
        canvas.text(self.key_hint(spot.key), x, box.cy + pitch, 18, "muted", "centre")

    def draw(self, canvas: Canvas) -> None:
        view, line = self.stage.view, self._line_applied()
        for hand, (x, y) in self._hands.items():
            cards, top = view.cards(hand), y - 126
            width = canvas.text(hand.title(), x - 26 * bool(cards), top, 28, "gold", "centre", "title")
            if cards:
                asked = hand == view.state.asking and not self.stage.playing
                score, beside = str(rules.total(cards)), x + width / 2 + 10
                canvas.disc(beside, top, 44, "gold" if asked else "rail", "gold")
                canvas.text(score, beside, top, 27, "rail" if asked else "ivory", "centre", bold=True)
        if line:
            x, y = self._hands[self._variant.house]
            canvas.text(f"{self._answered().title()} {line.label}:", x, y + 118, 20, "muted", "centre")
            rule = f"{self._variant.house.title()} draws on 0 to {line.draws_to}"
            canvas.text(rule, x, y + 142, 20, align="centre")
        if self._has_roads:
            canvas.still(charts.SCOREBOARD, view.state, partial(charts.draw_scores, canvas, view.state))
            self._draw_notes(canvas)
            return
        if not self.stage.odds_shown:
            canvas.still(_COLUMN, line, partial(self._draw_drawing_table, canvas, line))
        beads = view.state.beads or view.state.last_shoe
        canvas.still(_BELOW, beads, partial(charts.draw_bead_plate, canvas, beads, _BELOW))

    def _draw_notes(self, canvas: Canvas) -> None:
        """News of the shoe, and a line on the odds or on the spot that is pointed at."""
        stage, view = self.stage, self.stage.view
        first, *more = (not stage.playing and roads.news(view)) or [""]
        canvas.paragraph(first, _NEWS, 19, "gold", "centre")
        if first and roads.cut_card_is_out(view):
            card = _BY_THE_SHOE.box
            canvas.panel(card, "gold", "ivory", 6)
            canvas.text("Cut", card.cx, card.cy, 21, "rail", "centre", "title", bold=True)
        spot = stage.pointed or "banker"
        remark = stage.odds_remark or ("" if stage.pointed else " ".join(more))
        note = remark or _small_print(spot, variant_at(view.table.id, view.rules).pays(spot))
        canvas.text(note, _CASINO_MIDDLE, 726, 19, "gold" if remark else "muted", "centre", fit=_ARC.w)

    def _answered(self) -> str:
        """The state names the hand only once the playback is over; until then the bets do."""
        stage = self.stage
        bets = stage.view.stakes or tuple(bet.stake for bet in stage.results)
        dealing = stage.playing and (bets or self._has_roads)
        return rules.answered_hand(bets) if dealing else str(stage.view.state.answered)

    def _line_applied(self) -> Line | None:
        """Known once the house has turned its cards, unless a natural ended the round."""
        view = self.stage.view
        hands = [view.cards(hand) for hand in self._hands]
        no_draw = any(len(cards) < 2 or rules.total(cards[:2]) >= NATURAL for cards in hands)
        if no_draw or not self._answered():
            return None
        return rules.line_against(view.cards(self._answered()))

    def _draw_drawing_table(self, canvas: Canvas, applied: Line | None) -> None:
        room = canvas.board(_COLUMN, f"How the {self._variant.house} draws")
        pitch = room.h / (len(DRAWING_TABLE) + 1)
        canvas.text("If the hand", room.x + 12, room.y + pitch / 2, 19, "muted")
        canvas.text("it draws on", room.right - 12, room.y + pitch / 2, 19, "muted", "right")
        for index, line in enumerate(DRAWING_TABLE, 1):
            row, lit = Box(room.x, room.y + index * pitch, room.w, pitch), line == applied
            if lit:
                canvas.panel(row.inset(1), "gold", None, 6)
            ink: Ink = "rail" if lit else "ivory"
            canvas.text(line.label, row.x + 12, row.cy, 21, ink)
            canvas.text(f"0 to {line.draws_to}", row.right - 12, row.cy, 21, ink, "right")


def _draw_arc(canvas: Canvas, box: Box) -> None:
    sag, line = box.h * 1.64, f'fill="none" stroke="{canvas.colour("gold")}" stroke-width="1.5"'
    curves = f"M0,2Q{box.w / 2},{sag} {box.w},2M0,11Q{box.w / 2},{sag + 10} {box.w},11"
    canvas.shape(box, f'<path d="{curves}" {line}/>', 0.6)


def _price(pays: Pays) -> str:
    best = max(pays.ahead, pays.behind, pays.level, pays.unless.gain if pays.unless else 0)
    return f"pays {best // gcd(best, 100)} to {100 // gcd(best, 100)}"


def _small_print(spot: str, pays: Pays) -> str:
    if not (unless := pays.unless):
        return ""
    hand = unless.hand.title()
    if isinstance(unless, Pair):
        return f"It wins if {hand}'s first two cards are of one rank. The limit is {money(SIDE_LIMIT)}."
    event = f"{hand} wins with a three-card {unless.total}"
    if spot in _SIDE_BETS:
        return f"It is paid if {event}. The limit is {money(SIDE_LIMIT)}."
    return f"No commission: a bet on {hand} comes back if {event}."
