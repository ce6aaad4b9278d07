"""A scene says where things lie and draws its own furniture. As it stands, it is the plain table."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import ClassVar

from tuxedo.kit import POT, Spot, Stake, money
from tuxedo.window.drawing.canvas import Canvas
from tuxedo.window.geometry import Box, Place, Point, eased
from tuxedo.window.play.stage import SceneInput, Stage

_TABLE = Box(40, 100, 1130, 620)
_ABOVE_THE_CARDS, _IN_PLACE_OF_CARDS = Box(80, 148, 1050, 64), Box(80, 170, 1050, 270)
_SPOTS_ON_A_PAGE = 18


class Scene(SceneInput):
    """Override what you need. The felt runs from y = 74 to 742 on a stage of 1600 by 900."""

    shoe: Place = Place(1385, 190, 96)
    aside: Box | None = Box(1200, 330, 370, 392)
    """Where F7 puts the odds. With `None`, it prints each spot's value on the spot."""
    plaque: Box = Box.around(605, 478, 560, 48)
    """Where a round's result is told, until the next move. From a height of 84 it takes two lines."""
    card_width: ClassVar[float] = 140
    """That of most dealt cards; the window draws them ahead of need."""
    chip_size: ClassVar[float] = 62

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._page = 0

    # Where things lie

    def spots(self) -> Mapping[str, Box]:
        """In the order that the focus visits them. The plain table shows many spots a page at a time."""
        names = self._pages()[self._page % len(self._pages())]
        rows = [names[start : start + 6] for start in range(0, len(names), 6)]
        high = min(112, 170 / max(len(rows), 1))
        boxes = {}
        for down, row in enumerate(rows):
            pitch, y = min(320, 1080 / len(row)), 625 + (down - (len(rows) - 1) / 2) * high
            for along, name in enumerate(row):
                x = _TABLE.cx + (along - (len(row) - 1) / 2) * pitch
                boxes[name] = Box.around(x, y, pitch - 24, high - 10)
        return boxes

    def chips_at(self, spot: str, box: Box) -> Point:
        """Where the chips on a spot lie."""
        return box.x + min(box.h, box.w / 3) * 0.55, box.cy

    def chips_apart(self, stake: Stake) -> Point | None:
        """Where a stake lies if not on its spot, such as in front of another player."""
        box = self.spots().get(stake.spot) if stake.purse != POT and stake.purse in self.stage.homes else None
        return (
            (box.right - self.chip_size * 0.6, box.y - 16) if box else None
        )  # On the far edge, for a rival.

    def place(self, pile: str, index: int, count: int) -> Place | None:
        """Where a pile's card lies when it has `count` cards; `None` keeps it out of sight."""
        piles = list(dict.fromkeys((*self.stage.pile_names, pile)))
        columns = max(len(piles), 2)
        room = 1080 / columns
        width = min(self.card_width, room - 30)
        pitch = min(width * 0.6, (room - 30 - width) / max(count - 1, 1))
        x = _TABLE.cx + (piles.index(pile) - (columns - 1) / 2) * room
        return Place(x + (index - (count - 1) / 2) * pitch, 344, width)

    @property
    def spare(self) -> Box | None:
        """Furniture that an evening or a match may cover with its own panel, such as a record of the shoe."""
        return self.aside

    def burned(self) -> int:
        """How many cards everyone knows to have left the shoe unseen, for its label to leave out."""
        return 0

    def home(self, purse: str) -> Point:
        """Where a purse's winnings travel to."""
        return self.stage.homes.get(purse, (1340, 36) if purse == POT else (1385, 400))

    def seat(self, purse: str) -> int | None:
        """Which of six colours a purse's checks are; `None` for the house's chips."""
        purses = self.stage.view.purses
        return list(purses).index(purse) if purse in purses and len(purses) > 1 else None

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        """What is printed on the cloth. It is drawn once for each size, look and set of house rules."""
        self.draw_border(canvas, _TABLE)
        table = self.stage.view.table
        canvas.text(table.blurb, _TABLE.cx, 132, 24, "gold", "centre", fit=_TABLE.w - 80)

    def draw(self, canvas: Canvas) -> None:
        """The furniture, under the cards and chips."""
        view = self.stage.view
        for pile, cards in view.piles.items():
            first, last = self.place(pile, 0, len(cards)), self.place(pile, len(cards) - 1, len(cards))
            if first and last:
                x, y = (first.x + last.x) / 2, first.box.y - 20
                canvas.text(pile.capitalize(), x, y, 26, "gold", "centre", "title", fit=240)
        self._draw_numbers(canvas, _ABOVE_THE_CARDS if view.table.decks else _IN_PLACE_OF_CARDS)
        purses = [f"{name}: {money(cents, self.stage.options.unit)}" for name, cents in view.purses.items()]
        idle = view.table.blurb if self.stage.audience else "Press F5 for the rules, and F7 for the odds."
        lines = [*purses, *self.stage.described] or [idle]
        self.draw_aside(canvas, view.table.name, "\n".join(lines))

    def draw_spot(self, canvas: Canvas, spot: Spot, box: Box, lit: bool) -> None:
        """One spot; it is `lit` when pointed at."""
        canvas.panel(box, "shadow", "ivory" if lit else "gold", box.h / 2, 2.5 if lit else 1.5, 0.16)
        shift = min(box.h, box.w / 3) * 0.45 * (spot.name in self.stage.occupied())
        keyed = bool(self.key_hint(spot.key)) and box.h > 70
        x, room = box.cx + shift, box.w - 2 * shift - 36
        canvas.text(spot.label, x, box.cy - 13 * keyed, 29, "gold", "centre", "title", fit=room)
        if keyed:
            canvas.text(self.key_hint(spot.key), x, box.cy + 21, 19, "ivory", "centre")

    def key_hint(self, key: str) -> str:
        """`key B`, to print on a spot. It is empty on a room's shared screen, whose audience has no keys."""
        return f"key {key}" if key and not self.stage.audience else ""

    def draw_reversal(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        """The marker that makes a stake its spot's reverse bet."""
        canvas.disc(x, y, size, "ivory", "rail")
        canvas.panel(Box.around(x, y, size * 0.55, size * 0.14), "rail", None, 0)

    def draw_over(self, canvas: Canvas) -> None:
        """Anything that lies above the cards and chips."""

    def draw_aside(self, canvas: Canvas, title: str, words: str) -> None:
        """Fill the `aside` with words, unless the odds have it."""
        if (box := self.aside) and not self.stage.odds_shown:
            canvas.still(box, (title, words), lambda: canvas.paragraph(words, canvas.board(box, title)))

    def draw_border(self, canvas: Canvas, box: Box) -> None:
        """The house's double gold line."""
        canvas.panel(box, None, "gold", 26)
        canvas.panel(box.inset(8), None, "dim_gold", 19, 1)

    def _draw_numbers(self, canvas: Canvas, room: Box) -> None:
        """The last move's dice and balls, as large as they can be for all of them to fit."""
        stage = self.stage
        if not (count := len(stage.sides)):
            return
        pitch, columns = max(
            (min(200, room.w / columns, room.h / ceil(count / columns)), columns)
            for columns in range(1, count + 1)
        )
        rows, on_its_way = ceil(count / columns), [stage.drawing] if stage.drawing else []
        for index, (number, progress) in enumerate([*((it, 1.0) for it in stage.drawn), *on_its_way]):
            row, column = divmod(index, columns)
            x = room.cx + (column - (min(columns, count - row * columns) - 1) / 2) * pitch
            y, to_go = room.cy + (row - (rows - 1) / 2) * pitch, 1 - eased(progress)
            if sides := stage.sides[index]:
                tilt = (-1) ** index * 7 + 15 * round(to_go * 12)  # In steps, so that few pictures are made.
                canvas.die(number, x + to_go * pitch, y, pitch * 0.72, sides, tilt)
            else:
                canvas.ball(number, x + to_go * pitch, y, pitch * 0.8)

    def _pages(self) -> list[list[str]]:
        names, size = [spot.name for spot in self.stage.options.spots], _SPOTS_ON_A_PAGE
        return [names[start : start + size] for start in range(0, len(names), size)] or [[]]

    def _draw_pager(self, canvas: Canvas, shown: Mapping[str, Box]) -> None:
        """The window calls this, so that a scene which keeps the plain table's spots keeps their pages."""
        pages = self._pages() if len(shown) <= _SPOTS_ON_A_PAGE else []
        if len(pages) < 2 or list(shown) != pages[self._page % len(pages)]:
            return
        elsewhere = len(self.stage.occupied() - set(shown))
        where = f"Spots, page {self._page % len(pages) + 1} of {len(pages)}"
        where += f"; {elsewhere} with bets on other pages" * bool(elsewhere)
        canvas.text(where, _TABLE.cx, 518, 20, "gold", "centre", fit=640)
        for label, step in (("Earlier spots", -1), ("Later spots", 1)):
            canvas.button(label, Box.around(_TABLE.cx + step * 432, 478, 192, 34), partial(self._turn, step))

    def _turn(self, step: int) -> None:
        self._page += step
