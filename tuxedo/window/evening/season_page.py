"""The season: five rooms of evenings, with the stars that each has earned."""

from collections.abc import Callable, Sequence
from functools import partial

from tuxedo.art.palette import Ink
from tuxedo.evenings import season
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.programme import EveningProgress, Programme, RoomProgress
from tuxedo.kit import money
from tuxedo.kit.refusal import listed
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import WIDTH, Box
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame
from tuxedo.window.screens.forms import Entry, draw_footer
from tuxedo.window.screens.screen import Screen

_ROOMS = Box(24, 140, WIDTH - 48, 654)
_INTRODUCTION = (
    "Try to reach each target before the rounds run out. Stars are for good choices, not for luck."
)


def terms(evening: Evening) -> str:
    return f"{money(evening.purse)} to {money(evening.target)} in {evening.rounds} rounds"


class SeasonPage(Screen):
    def __init__(
        self, programme: Programme, begin: Callable[[Evening], None], buttons: Sequence[Entry]
    ) -> None:
        super().__init__(Target("table", programme.suggested().evening.id))
        self._rooms, self._stars, self._begin = programme.rooms(), programme.stars, begin
        self._buttons = buttons

    def press(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self.hotspots.move_focus_across(1 if key.name == "right" else -1)
        button = next((it for it in self._buttons if it.cap == key.name), None)
        if button:
            button.press()
        return bool(button) or key.name in ("left", "right")

    def aloud(self, drawn: list[str]) -> list[str]:
        """Only the room that has the focus is spoken."""
        rooms = [
            room.name + f", which opens at {room.stars_needed} stars" * (not room.open)
            for room in self._rooms
            if any(Target("table", entry.evening.id) == self.hotspots.focus for entry in room.entries)
        ]
        keys = "The arrows choose, and Enter begins"
        keys += "".join(f". {it.cap}: {it.label}" for it in self._buttons)
        return [drawn[0], _INTRODUCTION, self._star_count(), keys, *rooms, self._pointed_idea()]

    def _star_count(self) -> str:
        return f"{self._stars} of {season.most_stars()} stars."

    def _pointed_idea(self) -> str:
        """The lesson of the evening under the pointer or focus. It is hidden until that has been played."""
        pointed = self.hotspots.hover or self.hotspots.focus
        return "".join(
            it.evening.idea
            for room in self._rooms
            for it in room.entries
            if it.tried and not it.in_play and Target("table", it.evening.id) == pointed
        )

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(SeasonPage, partial(frame.draw_page, canvas, "The season"))
        canvas.text(_INTRODUCTION, WIDTH / 2, 106, 24, align="centre", fit=_ROOMS.w)
        pitch = (_ROOMS.w + 14) / len(self._rooms)
        for index, room in enumerate(self._rooms):
            self._draw_room(canvas, room, _ROOMS._replace(x=_ROOMS.x + index * pitch, w=pitch - 14))
        words = (
            self._pointed_idea() or f"{self._star_count()} A filled ring means that you reached the target."
        )
        draw_footer(canvas, self._buttons, words, main=False)

    def _draw_room(self, canvas: WindowCanvas, room: RoomProgress, box: Box) -> None:
        inside = canvas.board(box, room.name)
        if not room.open:
            canvas.text(f"Opens at {room.stars_needed} stars", box.cx, inside.y + 4, 20, "muted", "centre")
        pitch = (inside.h - 14) / max(len(room.entries), 3)
        for index, entry in enumerate(room.entries):
            card = Box(box.x + 12, inside.y + 24 + index * pitch, box.w - 24, pitch - 12)
            self._draw_entry(canvas, entry, card, room.open)

    def _draw_entry(self, canvas: WindowCanvas, entry: EveningProgress, box: Box, is_open: bool) -> None:
        evening = entry.evening
        earned = (
            f"{entry.stars} of 3 stars{', target reached' * entry.reached_target}"
            if entry.tried
            else "not tried"
        )
        label = f"{evening.name}, {earned if is_open else 'locked'}"
        lit = canvas.hotspot(evening.id, box, partial(self._begin, evening), label=label, role="table")
        felt = evening.courses[0].listing.game.felt
        canvas.cloth(box, felt, 1 if is_open else 0.3)
        canvas.panel(box, None, "ivory" if lit else "gold" if is_open else "faint", 10, 2.5 if lit else 1.5)
        ink: Ink = "ivory" if is_open else "muted"
        canvas.text(evening.name, box.cx, box.y + 27, 24, ink, "centre", "title", bold=True, fit=box.w - 20)
        canvas.text(
            terms(evening), box.cx, box.y + 58, 19, "gold" if is_open else "muted", "centre", fit=box.w - 16
        )
        tables = listed(dict.fromkeys(course.name for course in evening.courses), "and")
        canvas.paragraph(tables, Box(box.x + 10, box.y + 72, box.w - 20, 50), 19, "muted", "centre")
        y = box.bottom - 32
        emblems.draw_stars(canvas, box.x + 76, y, 36, entry.stars)
        if entry.in_play:
            canvas.badge("in play", box.right - 56, y, 20, "win")
        else:
            emblems.draw_target(canvas, box.right - 40, y, 34, entry.reached_target)
