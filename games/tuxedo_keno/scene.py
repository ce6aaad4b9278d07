"""The keno board, the balls, and the paytable. A ticket is marked here and picked once it is full."""

from collections.abc import Mapping, Sequence
from functools import partial

from tuxedo.kit import Move, Offer, Refusal, money
from tuxedo.window.kit import Box, Canvas, Key, Scene, Stage
from tuxedo_keno.rules import BALLS, MARKS, NUMBERS, PRICE, PRIZES, parse_numbers

_BOARD = Box(34, 94, 760, 560)
_TRAY = Box(816, 92, 364, 634)
_PAYTABLE = Box(1200, 92, 376, 400)
_CONTROLS_Y = 670
_URN = (_TRAY.cx, 214)
_BALL = 68


def _cell(number: int) -> Box:
    row, column = divmod(number - 1, 10)
    return Box(_BOARD.x + column * 76, _BOARD.y + row * 70, 76, 70).inset(3)


_CELLS = {number: _cell(number) for number in NUMBERS}


def _slot(index: int) -> tuple[float, float]:
    row, column = divmod(index, 4)
    return _TRAY.cx + (column - 1.5) * 82, 356 + row * 79


class KenoScene(Scene):
    aside = Box(1200, 506, 376, 220)
    plaque = Box(_TRAY.x + 8, _TRAY.y + 4, _TRAY.w - 16, 44)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._draft: list[int] | None = None
        """A ticket being marked; the last full one stands until this is."""
        self._typed = ""

    def spots(self) -> Mapping[str, Box]:
        return {}

    def offers(self) -> Sequence[Offer]:
        draw, *rest = [offer for offer in self.stage.options.offers if offer.verb != "pick"]
        return [draw if self._draft is None else draw._replace(closed="The ticket is not full."), *rest]

    def suspense(self, pile: str) -> float:
        """Slower when one more catch would win a prize, and slower again for a larger one."""
        caught = len(set(self.stage.drawn) & set(self._marks))
        return 2.5 + sum(prize <= caught for prize in PRIZES) if caught + 1 in PRIZES else 1

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        for number, cell in _CELLS.items():
            canvas.panel(cell, "rail", "dim_gold", 9, 1, 0.5)
            canvas.text(str(number), cell.cx, cell.cy, 27, align="centre")
        canvas.board(_TRAY, "The draw")
        canvas.disc(*_URN, 150, "shadow", "gold", 2.5)
        canvas.disc(*_URN, 136, None, "dim_gold", 1)
        for index in range(BALLS):
            canvas.disc(*_slot(index), _BALL - 4, "shadow", "faint", 1)
        canvas.board(_PAYTABLE, f"A {money(PRICE)} ticket pays")

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        marks = self._marks
        drawn = stage.drawn if stage.playing else stage.view.state.drawn if self._draft is None else ()
        self._draw_controls(canvas, len(marks))
        canvas.still(_BOARD.inset(-5), (tuple(marks), drawn), partial(self._draw_board, canvas, marks, drawn))
        self._draw_balls(canvas, drawn, marks)
        self._draw_prizes(canvas, len(set(drawn) & set(marks)) if drawn else None)

    def _draw_board(self, canvas: Canvas, marks: Sequence[int], drawn: Sequence[int]) -> None:
        for number, cell in _CELLS.items():
            marked = number in marks
            if number in drawn:
                canvas.panel(cell, "gold" if marked else "rail", "ivory" if marked else None, 9, 3)
                canvas.ball(number, cell.cx, cell.cy, 56, marked)
            elif marked:
                canvas.panel(cell, "gold", None, 9)
                canvas.text(str(number), cell.cx, cell.cy, 30, "rail", "centre", bold=True)
            toggle, lift = partial(self._toggle, number), partial(self._lift, number)
            if canvas.hotspot(str(number), cell, toggle, lift, label=f"{number}{', marked' * marked}"):
                canvas.panel(cell, None, "ivory", 9, 2.5)

    def _draw_controls(self, canvas: Canvas, marked: int) -> None:
        canvas.button("Quick pick", Box(_BOARD.x + 3, _CONTROLS_Y, 226, 54), self._quick_pick, "Q")
        canvas.button("Clear", Box(_BOARD.x + 241, _CONTROLS_Y, 180, 54), self._clear, "Del")
        entry = Box(_BOARD.x + 433, _CONTROLS_Y, 324, 54)
        canvas.panel(entry, "shadow", "ivory" if self._typed else "gold", 8)
        canvas.text(f"{marked} OF {MARKS} MARKED", entry.x + 16, entry.cy, 19, "muted")
        if self._typed:
            canvas.text(f"{self._typed}|", entry.right - 16, entry.cy, 28, align="right")
        else:
            canvas.text("type numbers", entry.right - 16, entry.cy, 19, "muted", "right")

    def _draw_balls(self, canvas: Canvas, drawn: Sequence[int], marks: Sequence[int]) -> None:
        for index, number in enumerate(drawn):
            canvas.ball(number, *_slot(index), _BALL, number in marks)
        if self.stage.drawing:
            number, progress = self.stage.drawing
            (x, y), fall = _slot(len(drawn)), max(0, progress * 2 - 1) ** 2
            size = 116 if not fall else _BALL
            canvas.ball(number, _URN[0] + (x - _URN[0]) * fall, _URN[1] + (y - _URN[1]) * fall, size)
        elif drawn:
            canvas.text(
                str(len(set(drawn) & set(marks))), _URN[0], _URN[1] - 12, 58, "gold", "centre", bold=True
            )
            canvas.text("caught", _URN[0], _URN[1] + 34, 21, "muted", "centre")
        else:
            canvas.text(str(BALLS), _URN[0], _URN[1] - 12, 50, "gold", "centre")
            canvas.text(f"of {len(NUMBERS)}", _URN[0], _URN[1] + 32, 21, "muted", "centre")

    def _draw_prizes(self, canvas: Canvas, caught: int | None) -> None:
        rows = [
            (range(n, n + 1), f"{n} caught", money(prize))
            for n, prize in sorted(PRIZES.items(), reverse=True)
        ]
        rows.append((range(min(PRIZES)), f"0 to {min(PRIZES) - 1}", "nothing"))
        for index, (catches, label, prize) in enumerate(rows):
            row, lit = (
                Box(_PAYTABLE.x + 18, _PAYTABLE.y + 60 + index * 65, _PAYTABLE.w - 36, 58),
                caught in catches,
            )
            wins = lit and caught in PRIZES
            if lit:
                canvas.panel(row, "gold" if wins else "faint", None, 8)
            canvas.text(label, row.x + 16, row.cy, 25, "rail" if wins else "ivory")
            canvas.text(prize, row.right - 16, row.cy, 30, "rail" if wins else "gold", "right")
        how = "Your marks stay for the next ticket. To change one, click it and then its replacement."
        self.draw_aside(canvas, "Eight spots", how)

    # Marking

    @property
    def _marks(self) -> list[int]:
        return list(self.stage.view.state.marks) if self._draft is None else self._draft

    def moved(self) -> None:
        self._draft, self._typed = None, ""

    def press(self, key: Key) -> bool:
        name = key.name
        if key.is_digit:
            self._typed += name
            if len(self._typed) == 2:
                self._mark_typed()
        elif name in ("enter", "space", ",", ".") and self._typed:
            self._mark_typed()
        elif name == "backspace" and self._typed:
            self._typed = ""
        elif name == "backspace" and self._marks:
            self._lift(self._marks[-1])
        elif name == "escape" and (self._typed or self._draft is not None):
            self._draft, self._typed = None, ""
            self.stage.say("Keno", "The ticket is as it was.")
        elif name in ("Q", "delete"):
            (self._quick_pick if name == "Q" else self._clear)()
        else:
            return name == "space"
        return True

    def take_offer(self, offer: Offer) -> bool:
        if self._draft is not None:
            self._ask_for_more()
        return self._draft is not None

    def _mark_typed(self) -> None:
        typed, self._typed = self._typed, ""
        try:
            self._redraft(list(parse_numbers([*map(str, self._draft or ()), typed])))
        except Refusal as refusal:
            self.stage.say("Sorry", str(refusal))

    def _toggle(self, number: int) -> None:
        if number in self._marks:
            self._lift(number)
        elif len(self._marks) == MARKS:
            self.stage.say(
                "The ticket is full", f"To play {number}, first click a number to give up, or Clear."
            )
        else:
            self._redraft([*(self._draft or ()), number])

    def _lift(self, number: int) -> None:
        if number in self._marks:
            self._redraft([mark for mark in self._marks if mark != number])

    def _clear(self) -> None:
        self._redraft([])

    def _quick_pick(self) -> None:
        self._draft, self._typed = None, ""
        self.stage.play(Move("pick", "quick"))

    def _redraft(self, marks: list[int]) -> None:
        self._draft = marks if len(marks) < MARKS else None
        if self._draft is None:
            self.stage.play(Move("pick", " ".join(map(str, marks))))
        else:
            self._ask_for_more()

    def _ask_for_more(self) -> None:
        self.stage.say(
            f"Mark {MARKS - len(self._marks)} more",
            "Click numbers, or type them; a single digit takes Enter.",
        )
