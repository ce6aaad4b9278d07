"""Draws who is in a room: as they gather, in the standings, and on the podium."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import ascii_uppercase, digits
from typing import NamedTuple

from tuxedo.art.markup import stroke
from tuxedo.art.palette import Ink
from tuxedo.kit import joined, money
from tuxedo.rooms.overview import Overview, Player
from tuxedo.window.drawing import typeset
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

_ON_A_PAGE = 14
_FIGURES = 104
"""The width of a row's money."""


class Token(NamedTuple):
    """What one player's chips look like."""

    colour: int
    initials: str


@lru_cache(maxsize=2)
def _initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """Two characters for each name, and no two alike. Whoever came first gets the obvious ones."""
    given: list[str] = []
    for number, name in enumerate(names, 1):
        words = ["".join(filter(str.isalnum, word)) for word in name.removeprefix("the ").split()]
        first, *later = [word for word in words if word] or [str(number)]
        seconds = [*(word[0].upper() for word in later), *(first[1:] or [""]), *digits, *ascii_uppercase]
        choices = [*(first[0].upper() + second for second in seconds), *map(str, range(100))]
        given.append(next(it for it in choices if it.casefold() not in map(str.casefold, given)))
    return tuple(given)


def tokens(players: Sequence[Player]) -> dict[str, Token]:
    initials = _initials(tuple(player.name for player in players))
    return {it.name: Token(it.colour, letters) for it, letters in zip(players, initials, strict=True)}


def title_of(player: Player) -> str:
    """A guest's name is left exactly as they typed it."""
    return player.name[:1].upper() + player.name[1:] if player.regular else player.name


def in_order(now: Overview) -> list[Player]:
    return [*now.standings, *(player for player in now.players if not player.place)]


def page_count(now: Overview) -> int:
    return max(1, -(-len(now.players) // _ON_A_PAGE))


def in_words(now: Overview) -> list[str]:
    return [
        joined([it.place or "", title_of(it), money(it.cents + it.staked, now.unit), _status(it, now)], ", ")
        for it in in_order(now)
    ]


def draw_name(
    canvas: WindowCanvas, name: str, box: Box, size: float, ink: Ink = "ivory", centred: bool = False
) -> None:
    """On one line if that leaves it large enough, and otherwise on two."""
    two_lines = min(size, box.h / 2.3)
    lines = [name]
    if canvas.measure(name, max(two_lines, typeset.SMALLEST) + 1) > box.w:
        middle, size = len(name) // 2, max(two_lines, typeset.SMALLEST)
        spaces = sorted((at for at, it in enumerate(name) if it == " "), key=lambda at: abs(at - middle))
        cuts = [[name[:at], name[at:].lstrip()] for at in (*spaces[:1], middle)]
        fitting = (
            cut for cut in cuts if all(canvas.measure(it, typeset.SMALLEST + 1) <= box.w for it in cut)
        )
        lines = next(fitting, cuts[-1])
        size = max(min(size, size * box.w / max(canvas.measure(it, size) for it in lines)), typeset.SMALLEST)
    for index, line in enumerate(lines):
        y = box.cy + (index - (len(lines) - 1) / 2) * size * 1.14
        canvas.text(
            line, box.cx if centred else box.x, y, size, ink, "centre" if centred else "left", fit=box.w
        )


def draw_arrivals(canvas: WindowCanvas, now: Overview, box: Box) -> None:
    """Everybody at once, as large as their number allows."""
    count, chips = len(now.players), tokens(now.players)
    columns = 1 if count <= 6 else 2 if count <= 18 else 3
    rows = -(-count // columns)
    wide, high = box.w / columns, min(box.h / max(rows, 1), 92)
    for index, player in enumerate(now.players):
        row, column = divmod(index, columns)
        cell, chip = Box(box.x + column * wide, box.y + row * high, wide, high), 76 if high > 80 else 38
        canvas.check(*chips[player.name], cell.x + chip / 2, cell.cy, chip)
        name = Box(cell.x + chip * 1.25, cell.y, cell.w - chip * 1.25 - 12, cell.h)
        draw_name(canvas, title_of(player), name, high * 0.6, "ivory" if player.connected else "muted")


class Row(NamedTuple):
    """One line of the standings, as it is drawn."""

    place: int
    token: Token
    name: str
    cents: int
    gain: int | None
    status: str
    unit: str


def rows(now: Overview, chips: Mapping[str, Token], gains: Mapping[str, int], page: int) -> list[Row]:
    """One page of the standings."""
    pages = page_count(now)
    size = -(-len(now.players) // pages)
    return [
        Row(
            it.place * bool(now.played and not now.led),
            chips[it.name],
            title_of(it),
            it.cents + it.staked,
            gains.get(it.name),
            _status(it, now),
            now.unit,
        )
        for it in in_order(now)[page % pages * size :][:size]
    ]


def draw_row(canvas: WindowCanvas, row: Row, box: Box) -> None:
    size, chip = min(box.h * 0.62, 34), 52 if box.h > 70 else 38
    has_turn = row.status == "to play"
    canvas.panel(box.inset(1), "faint" if has_turn else "panel", "gold" if has_turn else None, 8, 2.5)
    if row.place:
        canvas.text(str(row.place), box.x + 17, box.cy, 21, "muted", "centre")
    canvas.check(*row.token, box.x + 34 + chip / 2, box.cy, chip)
    left, right = box.x + 42 + chip, box.right - 8
    ink: Ink = "muted" if row.status == "away" else "ivory"
    draw_name(canvas, row.name, Box(left, box.y, right - _FIGURES - 4 - left, box.h), size, ink)
    held, note = money(row.cents, bare=bool(row.unit)), row.status
    note_ink: Ink = "muted" if note in ("away", "no seat") else "gold"
    if row.gain is not None and note != "ready":
        note = money(row.gain, signed=True, bare=bool(row.unit)) if row.gain else "even"
        note_ink = "win" if row.gain > 0 else "lose" if row.gain else "ivory"
    half = min(box.h * 0.46, 30)
    rise = half * 0.52 * bool(note)
    canvas.text(held, right, box.cy - rise, half if note else min(size, 30), ink, "right", fit=_FIGURES)
    used = canvas.text(note, right, box.cy + rise, half, note_ink, "right", bold=True, fit=_FIGURES)
    if note == "ready":
        tick = stroke("M2,10L7,15L17,3", canvas.colour("gold"), 3.4)
        canvas.shape(Box.around(right - used - 14, box.cy + rise, 19, 18), tick)


def draw_podium(canvas: WindowCanvas, now: Overview, box: Box) -> None:
    """The first three, with the winner in the middle. Equals stand equally high."""
    chips = tokens(now.players)
    for player, side in zip(now.standings, (0, -1, 1), strict=False):
        high = 270 - 60 * player.place
        step = Box(box.cx + side * 370 - 178, box.bottom - high, 356, high)
        won = player.place == 1
        canvas.panel(step, "gold" if won else "rail", "gold", 10, 2)
        ink: Ink = "rail" if won else "gold"
        canvas.text(str(player.place), step.x + 46, step.y + 45, 60, ink, "centre", "title", True)
        held = money(player.cents + player.staked, now.unit)
        canvas.text(held, step.right - 20, step.y + 45, 48, "rail" if won else "ivory", "right", fit=250)
        draw_name(canvas, title_of(player), Box(step.x, step.y - 104, step.w, 96), 60, centred=True)
        canvas.check(*chips[player.name], step.cx, step.y - 170, 124)


def _status(player: Player, now: Overview) -> str:
    if not player.connected:
        return "away"
    if player.name == now.turn:
        return "to play"
    if player.ready:
        return "ready"
    return "no seat" if not player.seated and now.phase in ("open", "playing") else ""
