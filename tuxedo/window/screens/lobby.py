"""The lobby: a poster for each game, the one place to start, and the other ways to play."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase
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
from tuxedo.window.screens.dialogs import Notice
from tuxedo.window.screens.screen import Screen

Family = list[Listing]
"""The tables of one game, its first table first."""

_POSTERS = Box(24, 146, WIDTH - 48, 456)
_START = Box.around(WIDTH / 2, 653, 925, 70)
_DOORS = Box(24, 704, WIDTH - 48, 96)
_SMALL_DOORS = Box(24, 812, WIDTH - 48, 38)
_GAP = 16
_ON_A_PAGE = 6
_ART_HEIGHT, _MORE_HEIGHT = 286, 66
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_DICE = {f"die{pips}": pips for pips in range(1, 7)}
_THE_START = Target("button", "start")


class Door(NamedTuple):
    """A button under the posters, such as the one to the Cup."""

    title: str
    key: str
    """Not the initial of a game with several tables, which opens the list of them."""
    line: str
    """What lies behind it."""
    note: str
    """How the player stands there."""
    press: Callable[[], object]
    small: bool = False
    """It goes in the bottom row, and shows only its title and its line."""


class Lobby(Screen):
    opened_by = Action.GAMES
    back = "Quit"

    def __init__(
        self,
        session: Session,
        sit: Callable[[str], None],
        show: Callable[[Screen], None],
        list_tables: Callable[[Family], None],
        first_evening: Callable[[], Door],
        doors: Callable[[], Sequence[Door]],
    ) -> None:
        """`first_evening` is the place to start for someone who has not yet sat at a table."""
        super().__init__(_THE_START)
        self._session, self._sit, self._show, self._list_tables = session, sit, show, list_tables
        self._first_evening, self._other_doors = first_evening, doors
        self._families, self._page = session.catalog.families(), 0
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
            self._sit(self._usual(self._families[int(key.name) - 1]).table.id)
        elif key.name in _ARROWS:
            self.hotspots.move_focus_towards(*_ARROWS[key.name])
        elif key.name in self._shortcuts:
            self._shortcuts[key.name]()
        else:
            return False
        return True

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind((Lobby, self._page), partial(self._draw_backdrop, canvas))
        pot = money(self._session.books.pot)
        one_pot = f"Every game is played from one pot. You have {pot}, and all of it is play money."
        canvas.text(one_pot, WIDTH / 2, 101, 23, "ivory", "centre")
        for number, family, box in self._posters():
            self._draw_poster(canvas, number, family, box)
        if self._start:
            _draw_start(canvas, self._start, self.hotspots.focus == _THE_START)
        large = [door for door in self._doors if not door.small]
        for door, box in zip(large, _side_by_side(_DOORS, len(large), 3), strict=True):
            _draw_door(canvas, door, box)
        small = [door for door in self._doors if door.small]
        for door, box in zip(small, _side_by_side(_SMALL_DOORS, len(small), 4), strict=True):
            _draw_small_door(canvas, door, box)

    # What there is to choose from

    def _make_doors(self) -> None:
        session, self._date = self._session, nightly.today()
        last = session.catalog.get(session.books.table)
        self._start, self._doors = last and self._door_to(last), list[Door]()
        with session.telling_refusals():
            self._start = self._start or self._first_evening()
            self._doors += self._other_doors()
        if len(self._families) > _ON_A_PAGE:
            self._doors.append(Door("More games", "M", "", "", self._next_page, small=True))
        if problems := [f"{name} is unavailable. {why}" for name, why in session.catalog.unavailable()]:
            title = "A game is unavailable" if len(problems) == 1 else "Games are unavailable"
            self._doors.append(Door(title, "U", "", "", lambda: self._show(Notice(problems, title)), True))
        self._shortcuts = {door.key: door.press for door in filter(None, [self._start, *self._doors])}
        self._more_keys: dict[str, str] = {}
        for family in filter(lambda family: family[1:], self._families):
            game = family[0].game
            # C and W come and go, and a game's letter must not change when they do.
            free = (it for it in game.name.upper() + ascii_uppercase if it not in {*"CW", *self._shortcuts})
            if letter := next((it for it in free if it in ascii_uppercase), ""):
                self._more_keys[game.id] = letter
                self._shortcuts[letter] = partial(self._list_tables, family)

    def _door_to(self, last: Listing) -> Door:
        table = last.table
        line = bets_waiting(self._session, [last]) or "The table is just as you left it."
        return Door(f"Carry on at {table.name}", "C", line, "", partial(self._sit, table.id))

    def _usual(self, family: Family) -> Listing:
        """The table last played if it is this game's, or else the game's first."""
        return next((it for it in family if it.table.id == self._session.books.table), family[0])

    def _next_page(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * _ON_A_PAGE < len(self._families) else 0

    def _standing(self, family: Family) -> tuple[str, Ink]:
        """How the player stands at a game; no words if it has not been played."""
        banks = self._session.books.banks
        games = {listing.game.id for listing in family} & banks.keys()
        if net := -sum(banks[game] for game in games):
            return f"You are {'up' if net > 0 else 'down'} {money(abs(net))}", "win" if net > 0 else "lose"
        return "You are even" * bool(games), "ivory"

    # The posters

    def _posters(self) -> list[tuple[int, Family, Box]]:
        first = self._page * _ON_A_PAGE
        families = self._families[first : first + _ON_A_PAGE]
        boxes = _side_by_side(_POSTERS, len(families), 5)
        return [(first + at + 1, family, boxes[at]) for at, family in enumerate(families)]

    def _draw_backdrop(self, canvas: WindowCanvas) -> None:
        frame.draw_page(canvas, "Choose your game")
        for number, family, box in self._posters():
            canvas.rule(box, "rail")
            draw_art(canvas, family[0].game, box._replace(h=_ART_HEIGHT))
            canvas.panel(box, None, "gold", 4)
            draw_key(canvas, str(number), box.cx, box.y + 2, 38)

    def _draw_poster(self, canvas: WindowCanvas, number: int, family: Family, box: Box) -> None:
        game, usual = family[0].game, self._usual(family)
        table, others = usual.table, [it for it in family if it is not usual]
        main = box._replace(h=box.h - _MORE_HEIGHT * bool(others))
        sit, key = partial(self._sit, table.id), str(number) * (number < 10)
        if canvas.hotspot(table.id, main, sit, radius=4, label=game.name, role="table", key=key):
            canvas.panel(main, None, "ivory", 4, 3)
        standing, ink = self._standing(family)
        badges: list[tuple[str, Ink]] = [(standing, ink), (bets_waiting(self._session, family), "ivory")]
        for row, (words, ink) in enumerate(badge for badge in badges if badge[0]):
            at_the_game = Shorthand("", f" at {game.name}")  # The eye has the poster.
            y = box.y + _ART_HEIGHT - 28 - 31 * row
            canvas.badge(joined([words, at_the_game]), box.cx, y, 20, ink, box.w - 40)
        caption = table.blurb if table.name == game.name else f"{table.name}: {table.blurb}"
        room = Box(box.x + 14, box.y + _ART_HEIGHT + 11, box.w - 28, main.h - _ART_HEIGHT - 14)
        canvas.paragraph(caption, room, 21, align="centre")
        if others:
            self._draw_more(canvas, family, others, Box(box.x, main.bottom, box.w, _MORE_HEIGHT))

    def _draw_more(self, canvas: WindowCanvas, family: Family, others: Family, box: Box) -> None:
        game = family[0].game
        key, press = self._more_keys.get(game.id, ""), partial(self._list_tables, family)
        canvas.rule(Box(box.x + 2, box.y, box.w - 4, 1), "dim_gold")
        if canvas.hotspot(f"More {game.name} tables", box, press, radius=4, role="button", key=key):
            canvas.panel(box.inset(2), "faint", None, 3)
        if key:
            draw_key(canvas, key, box.x + 26, box.y + 22, 28)
        count = f"{len(others)} more table{'s' * (len(others) > 1)}"
        canvas.text(count, box.x + 48, box.y + 22, 21, "gold", face="title", bold=True, fit=box.w - 56)
        teaser = next((it.table.teaser for it in others if it.table.teaser), others[0].table.name)
        canvas.text(teaser, box.x + 12, box.y + 50, 19, "ivory", fit=box.w - 20)


def bets_waiting(session: Session, tables: Sequence[Listing]) -> str:
    """Words for the undecided bets that the player has left at these tables; empty if there are none."""
    cents = sum(session.books.riding(listing.table.id) for listing in tables)
    return f"{money(cents)} in bets waiting" if cents else ""


def draw_key(canvas: WindowCanvas, key: str, x: float, y: float, size: float) -> None:
    """A key's letter or number, in a ring."""
    canvas.disc(x, y, size, "rail", "gold")
    canvas.text(key, x, y, max(18, size * 0.6), "gold", "centre", bold=True)


def draw_art(canvas: WindowCanvas, game: AnyGame, box: Box) -> None:
    """A game's name and emblem, on its felt. It is slow, so it belongs in a backdrop."""
    canvas.felt(game.felt, box)
    stage = Box(box.x, box.y + 72, box.w, box.h - 92)
    canvas.rays(stage, 90)
    canvas.panel(box.inset(7), None, "dim_gold", 2, 1)
    canvas.text(game.name, box.cx, box.y + 50, 33, "ivory", "centre", "title", fit=box.w - 34)
    _draw_emblem(canvas, game, stage)


def _side_by_side(row: Box, count: int, fewest: int) -> list[Box]:
    """Equal boxes in the middle of a row, no wider than if there were `fewest` of them."""
    pitch = (row.w + _GAP) / max(count, fewest)
    left = row.cx - (pitch * count - _GAP) / 2
    return [row._replace(x=left + index * pitch, w=pitch - _GAP) for index in range(count)]


def _draw_start(canvas: WindowCanvas, door: Door, is_focused: bool) -> None:
    """The only solid gold on the page."""
    box, key = _START, Action.ENTER.cap if is_focused else door.key
    lit = canvas.hotspot(_THE_START.name, box, door.press, label=door.title, role="button", key=key)
    canvas.panel(box, "ivory" if lit and not is_focused else "gold", None, 8)
    canvas.text(door.title, box.cx, box.y + 23, 28, "rail", "centre", "title", True, box.w - 180)
    canvas.text(door.line, box.cx, box.y + 52, 21, "rail", "centre", fit=box.w - 40)
    canvas.text(key, box.right - 18, box.y + 23, 21, "rail", "right", bold=True)


def _draw_door(canvas: WindowCanvas, door: Door, box: Box) -> None:
    lit = canvas.hotspot(door.title, box, door.press, radius=4, role="button", key=door.key)
    canvas.panel(box, "faint" if lit else "rail", "dim_gold", 4)
    draw_key(canvas, door.key, box.x + 28, box.y + 24, 30)
    canvas.text(door.title, box.x + 52, box.y + 24, 24, "gold", face="title", bold=True, fit=box.w - 64)
    canvas.text(door.line, box.x + 13, box.y + 54, 21, fit=box.w - 24)
    canvas.text(door.note, box.x + 13, box.y + 79, 19, "muted", fit=box.w - 24)


def _draw_small_door(canvas: WindowCanvas, door: Door, box: Box) -> None:
    lit = canvas.hotspot(door.title, box, door.press, radius=4, role="button", key=door.key)
    canvas.panel(box, "faint" if lit else "rail", None, 4)
    draw_key(canvas, door.key, box.x + 28, box.cy, 28)
    used = 62 + canvas.text(door.title, box.x + 52, box.cy, 21, "gold", fit=box.w - 60)
    if door.line:
        canvas.text(door.line, box.x + used, box.cy, 19, "muted", fit=box.w - used - 8)


def _draw_emblem(canvas: WindowCanvas, game: AnyGame, box: Box) -> None:
    """A fan of cards, or a heap of balls or dice. On a tall poster the cards climb."""
    words = game.emblem.split()[:5]
    width = min(box.w * 0.46, box.h * 0.56)
    climb = min(92, max(0, box.h - 260) / max(len(words), 1))
    for index, word in enumerate(words):
        step = index - (len(words) - 1) / 2
        size = box.w * (0.25 if words[2:] else 0.32)
        x, y = box.cx + step * size * (0.6 if words[2:] else 1.1), box.cy - 14 - (-1) ** index * size * 0.5
        if word.isdecimal():
            canvas.ball(int(word) % 100, x, y, size, index == 2)
            continue
        if word in _DICE:
            canvas.die(_DICE[word], x, y, size * 0.88, tilt=step * 16)
            continue
        try:
            card = parse_card(word)
        except Refusal:
            card = None
        spread = min(width * 0.5, (box.w - width * 1.55) / max(len(words) - 1, 1))
        y = box.cy - 4 + step * climb + step**2 * 5
        canvas.card(card, Place(box.cx + step * spread, y, width, step * 9))
