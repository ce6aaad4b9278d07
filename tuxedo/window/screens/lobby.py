"""F9: a poster for each game with the player's net at it, and buttons for the evenings and the lab."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.engine.catalog import AnyGame, Listing
from tuxedo.evenings import nightly
from tuxedo.kit import Refusal, Shorthand, joined, money, parse_card
from tuxedo.session.session import Session
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import WIDTH, Box, Place
from tuxedo.window.input.actions import Action, KeyBar, labelled
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame
from tuxedo.window.screens.screen import Screen

_POSTERS = Box(24, 98, WIDTH - 48, 590)
_DOORS = Box(24, 702, WIDTH - 48, 108)
_GAP = 16
_ON_A_PAGE = 6
_LEAST_ART = 226
_ROW_WITH_BLURB = 72


class Door(NamedTuple):
    """A wide button under the posters, such as the one to the lab."""

    title: str
    key: str
    line: str
    note: str
    press: Callable[[], object]


class Lobby(Screen):
    def __init__(
        self,
        session: Session,
        sit: Callable[[str], None],
        doors: Callable[[], Sequence[Door]],
        open_lab: Callable[[], None],
    ) -> None:
        self._session, self._sit, self._families = session, sit, session.catalog.families()
        last = session.catalog.get(session.books.table)
        here = last or next(iter(session.catalog.listings()), None)
        super().__init__(Target("table", here.table.id) if here else None)
        self._page = next((at // _ON_A_PAGE for at, family in enumerate(self._families) if here in family), 0)
        self._last, self._evening_doors = last, doors
        self._lab_door = Door("The lab", "L", "Try a betting system", "It costs nothing.", open_lab)
        self._make_doors()

    def update(self, seconds: float) -> bool:
        """At midnight, tonight's evening becomes another."""
        if nightly.today() == self._date:
            return False
        self._make_doors()
        return True

    def key_bar(self) -> KeyBar:
        return labelled(Action.SOUND, Action.RULES, Action.LEDGER, Action.SETTINGS)

    def press(self, key: Key) -> bool:
        if key.is_digit and 1 <= int(key.name) <= len(self._families):
            self._enter(self._families[int(key.name) - 1])
        elif key.name in ("left", "right"):
            self.hotspots.move_focus_across(1 if key.name == "right" else -1)
        elif door := next((door for door in self._doors if door.key == key.name), None):
            door.press()
        else:
            return False
        return True

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind((Lobby, self._page), partial(self._draw_posters, canvas))
        for _, family, box in self._posters():
            art, rows = _art_and_rows(box, len(family))
            if canvas.hotspot(family[0].game.name, art, partial(self._enter, family), focusable=False):
                canvas.panel(box, None, "ivory", 4, 3)
            words, ink = self._standing(family)
            if words:
                at_the_game = Shorthand("", f" at {family[0].game.name}")  # The eye has the poster.
                canvas.badge(joined([words, at_the_game]), art.cx, art.bottom - 26, 20, ink, art.w - 40)
            for listing, row in zip(family, rows, strict=True):
                self._draw_table(canvas, listing, row)
        pitch = (_DOORS.w + _GAP) / max(len(self._doors), 1)
        for index, door in enumerate(self._doors):
            _draw_door(canvas, door, _DOORS._replace(x=_DOORS.x + index * pitch, w=pitch - _GAP))
        self._draw_foot(canvas)

    def _make_doors(self) -> None:
        self._date = nightly.today()
        self._doors = [self._door_to_last_table(self._last)] if self._last else []
        with self._session.telling_refusals():
            self._doors += self._evening_doors()
        self._doors.append(self._lab_door)

    def _door_to_last_table(self, last: Listing) -> Door:
        books, table = self._session.books, last.table
        riding = books.riding(table.id)
        note = f"{money(riding)} is riding there." if riding else "Just as you left it."
        return Door("Carry on", "C", table.name, note, partial(self._sit, table.id))

    def _enter(self, family: list[Listing]) -> None:
        """To the table last played if it is this game's, or else to the game's first."""
        ids, last = [listing.table.id for listing in family], self._session.books.table
        self._sit(last if last in ids else ids[0])

    def _next_page(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * _ON_A_PAGE < len(self._families) else 0

    def _posters(self) -> list[tuple[int, list[Listing], Box]]:
        first = self._page * _ON_A_PAGE
        families = self._families[first : first + _ON_A_PAGE]
        pitch = (_POSTERS.w + _GAP) / max(len(families), 5)
        left = _POSTERS.cx - (pitch * len(families) - _GAP) / 2
        return [
            (first + index + 1, family, Box(left + index * pitch, _POSTERS.y, pitch - _GAP, _POSTERS.h))
            for index, family in enumerate(families)
        ]

    def _draw_posters(self, canvas: WindowCanvas) -> None:
        frame.draw_page(canvas, "Choose your game")
        for number, family, box in self._posters():
            game, (art, rows) = family[0].game, _art_and_rows(box, len(family))
            canvas.rule(box, "rail")
            canvas.felt(game.felt, art)
            stage = Box(art.x, art.y + 72, art.w, art.h - 92)
            canvas.rays(stage, 90)
            canvas.panel(art.inset(7), None, "dim_gold", 2, 1)
            canvas.panel(box, None, "gold", 4)
            canvas.disc(art.cx, art.y + 2, 38, "rail", "gold")
            canvas.text(str(number), art.cx, art.y + 2, 23, "gold", "centre", bold=True)
            canvas.text(game.name, art.cx, art.y + 50, 33, "ivory", "centre", "title", fit=art.w - 34)
            _draw_emblem(canvas, game, stage)
            for row in rows:
                canvas.rule(Box(row.x, row.y - 2, row.w, 1), "faint")

    def _standing(self, family: list[Listing]) -> tuple[str, Ink]:
        """How the player stands at a game; no words if it has not been played."""
        banks = self._session.books.banks
        games = {listing.game.id for listing in family} & banks.keys()
        if net := -sum(banks[game] for game in games):
            return f"You are {'up' if net > 0 else 'down'} {money(abs(net))}", "win" if net > 0 else "lose"
        return "You are even" * bool(games), "ivory"

    def _draw_table(self, canvas: WindowCanvas, listing: Listing, row: Box) -> None:
        table, sit = listing.table, partial(self._sit, listing.table.id)
        if canvas.hotspot(table.id, row.inset(5), sit, radius=3, label=table.name, role="table"):
            canvas.panel(row.inset(5), "faint", None, 3, opacity=0.55)
        riding, room = self._session.books.riding(table.id), row.w - 24
        y = row.y + 18 if row.h >= _ROW_WITH_BLURB else row.cy
        if riding:
            room -= canvas.text(f"{money(riding)} riding", row.right - 12, y, 18, "ivory", "right") + 8
        canvas.text(table.name, row.x + 12, y, 21, "gold", face="title", bold=True, fit=room)
        if row.h >= _ROW_WITH_BLURB:
            canvas.paragraph(table.blurb, Box(row.x + 12, row.y + 27, row.w - 22, row.h - 30), 19)

    def _draw_foot(self, canvas: WindowCanvas) -> None:
        catalog, pointed = self._session.catalog, self.hotspots.hover or self.hotspots.focus
        problems = " ".join(f"{name} is unavailable. {why}" for name, why in catalog.unavailable())
        hint = "Press a game's number, or choose a table with the arrows and Enter. All of it is play money."
        for _, family, box in self._posters():
            for listing, row in zip(family, _art_and_rows(box, len(family))[1], strict=True):
                if pointed == Target("table", listing.table.id) and row.h < _ROW_WITH_BLURB:
                    named = Shorthand(f"{listing.table.name}: ", "")  # The focus has just said the name.
                    hint = joined([named, listing.table.blurb])
        foot = Box(200, 814 if problems else 822, 1200, 44)
        canvas.paragraph(problems or hint, foot, 21, "lose" if problems else "muted", "centre")
        if len(self._families) > _ON_A_PAGE:
            canvas.button("More", Box(1426, 816, 150, 38), self._next_page)


def _art_and_rows(poster: Box, tables: int) -> tuple[Box, list[Box]]:
    """The picture, and under it a row for each table."""
    pitch = min(84, (poster.h - _LEAST_ART) / tables)
    art = poster._replace(h=poster.h - pitch * tables - 4)
    rows = [Box(poster.x + 3, art.bottom + 2 + row * pitch, poster.w - 6, pitch) for row in range(tables)]
    return art, rows


def _draw_door(canvas: WindowCanvas, door: Door, box: Box) -> None:
    lit = canvas.hotspot(door.title, box, door.press, radius=4, role="button", key=door.key)
    canvas.panel(box, "faint" if lit else "rail", "gold", 4)
    canvas.disc(box.x + 28, box.y + 27, 34, "rail", "gold")
    canvas.text(door.key, box.x + 28, box.y + 27, 21, "gold", "centre", bold=True)
    canvas.text(door.title, box.x + 54, box.y + 27, 25, "gold", face="title", bold=True, fit=box.w - 64)
    canvas.text(door.line, box.x + 11, box.y + 61, 21, fit=box.w - 18)
    canvas.text(door.note, box.x + 11, box.y + 87, 19, "muted", fit=box.w - 18)


def _draw_emblem(canvas: WindowCanvas, game: AnyGame, box: Box) -> None:
    """A fan of cards, or a tumble of balls. On a tall poster they climb."""
    words = game.emblem.split()[:5]
    width = min(box.w * 0.46, box.h * 0.56)
    climb = min(92, max(0, box.h - 260) / max(len(words), 1))
    for index, word in enumerate(words):
        step = index - (len(words) - 1) / 2
        if word.isdecimal():
            size = min(width * 0.85, 110)
            x, y = box.cx + (-1) ** index * size * 0.45, box.cy + step * climb * 1.6
            canvas.ball(int(word) % 100, x, y, size, index == 2)
            continue
        try:
            card = parse_card(word)
        except Refusal:
            card = None
        spread = min(width * 0.5, (box.w - width * 1.55) / max(len(words) - 1, 1))
        y = box.cy - 4 + step * climb + step**2 * 5
        canvas.card(card, Place(box.cx + step * spread, y, width, step * 9))
