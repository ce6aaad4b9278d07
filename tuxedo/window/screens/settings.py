"""F10: the player's preferences, and this table's house rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from tuxedo.art.palette import CARD_COLOURS
from tuxedo.engine import house_rules
from tuxedo.engine.house_rules import Switch
from tuxedo.kit import parse_card
from tuxedo.session.session import Session
from tuxedo.window.display import Display
from tuxedo.window.drawing.rows import draw_chooser, stepped
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import WIDTH, Box, Place
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Target
from tuxedo.window.play.modes import SPEEDS
from tuxedo.window.screens import frame
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker

_LEFT, _RIGHT = Box(60, 96, 700, 700), Box(790, 96, 750, 700)
_HOW = "Use Up and Down to pick a setting, and Left and Right to change it."
_SAMPLES = (None, *map(parse_card, ("KS", "QH", "10D", "JC")))


class Preference(NamedTuple):
    name: str
    title: str
    description: str
    values: Sequence[Any] = (False, True)
    spoken: Sequence[str] = ("off", "on")


_PREFERENCES = (
    Preference(
        "sound", "Sound", "The sounds of cards and chips, and the opening music. F1 switches this too."
    ),
    Preference(
        "volume",
        "Volume",
        "How loud the sounds are.",
        range(1, 11),
        [f"{level} of 10" for level in range(1, 11)],
    ),
    Preference(
        "speed",
        "Speed",
        "How quickly cards are dealt and results are shown. At a table, Up and Down change this too.",
        range(1, 6),
        SPEEDS,
    ),
    Preference(
        "card_colour",
        "Card colour",
        "The colour of the cards' backs, and the tint of their faces. F4 changes this too.",
        range(6),
        CARD_COLOURS,
    ),
    Preference(
        "four_colour",
        "Four-colour deck",
        "Gives each suit its own colour, to make them easier to tell apart.",
    ),
    Preference(
        "mono",
        "Monochrome",
        "Draws everything in shades of one colour. Hearts and diamonds are drawn hollow.",
    ),
    Preference(
        "high_contrast", "High contrast", "Makes the tables darker, the text brighter and the lines thicker."
    ),
    Preference(
        "reduced_motion",
        "Reduced motion",
        "Cards and chips appear in their places instead of moving across the table.",
    ),
    Preference(
        "squeeze",
        "The squeeze",
        "Lets you peel back a deciding card slowly, for the suspense. It works at the three slower speeds.",
    ),
    Preference(
        "speech", "Speech", "Reads the game aloud through your screen reader. Ctrl+S switches this too."
    ),
)


class SettingsPage(Screen):
    opened_by = Action.SETTINGS

    def __init__(self, session: Session, speaker: Speaker, display: Display, at_table: bool) -> None:
        """`at_table` is whether one of the pot's tables is open, whose house rules may be changed."""
        super().__init__(Target("choice", "sound"))
        self._session, self._speaker, self._display = session, speaker, display
        self._at_table = at_table

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(SettingsPage, partial(frame.draw_page, canvas, "Settings"))
        pointed = [*self._draw_preferences(canvas), *self._draw_rules(canvas)]
        note = pointed[-1] if pointed else _HOW
        canvas.text(note, WIDTH / 2, 828, 22, align="centre", fit=1480)

    def aloud(self, drawn: list[str]) -> list[str]:
        title, _, *rest = drawn
        return [title, _HOW, *rest]

    def _draw_preferences(self, canvas: WindowCanvas) -> Iterator[str]:
        """Like `_draw_rules`, it yields the description of each row that is pointed at."""
        room = canvas.board(_LEFT, "Look and sound")
        *rows, last = (Box(room.x, room.y + row * 44, room.w, 40) for row in range(len(_PREFERENCES) + 1))
        for preference, row in zip(_PREFERENCES, rows, strict=True):
            name, title, description, values, spoken = preference
            value = spoken[values.index(getattr(self._session.settings, name))]
            if draw_chooser(canvas, name, title, value, row, partial(self._step, preference), 250):
                yield description
        value, toggle = "on" if self._display.fullscreen else "off", self._display.toggle_fullscreen
        if draw_chooser(canvas, "full screen", "Full screen", value, last, lambda _: toggle(), 250):
            yield "Fills the screen until you quit. F11, or Alt with Enter, switches this too."
        for index, card in enumerate(_SAMPLES):
            canvas.card(card, Place(room.cx + (index - 2) * 122, room.bottom - 72, 96))

    def _draw_rules(self, canvas: WindowCanvas) -> Iterator[str]:
        session = self._session
        table = session.snapshot.view.table if self._at_table and session.seated else None
        room = canvas.board(_RIGHT, f"House rules at {table.name}" if table else "House rules")
        switches = house_rules.switches(table) if table else []
        if not (table and switches):
            away = "To change a table's rules, go to that table and press F10."
            why = f"{table.name} has no house rules to change." if table else away
            canvas.bow_tie(room.cx, room.cy - 70, 120)
            canvas.text(why, room.cx, room.cy, 23, "muted", "centre", fit=room.w)
            return
        wanted, pitch = session.chosen_rules.at(table), min(51, (room.h - 34) / len(switches))
        for row, switch in enumerate(switches):
            box, value = Box(room.x, room.y + row * pitch, room.w, pitch - 6), getattr(wanted, switch.name)
            step = partial(self._step_rule, switch, value)
            spoken = house_rules.spoken(value).replace("-", " ")
            if draw_chooser(canvas, f"rule {switch.name}", switch.title, spoken, box, step, 270):
                yield switch.description
        if wanted != session.snapshot.view.rules:
            waiting = "Your changes take effect when the current deck or game ends."
            canvas.text(waiting, room.cx, room.bottom - 12, 21, "win", "centre")

    def _step(self, preference: Preference, step: int) -> None:
        values, now = preference.values, getattr(self._session.settings, preference.name)
        # A level stops at its ends: one step too many must not jump from a whisper to full volume.
        is_level = preference.name in ("volume", "speed")
        value = min(max(now + step, values[0]), values[-1]) if is_level else stepped(values, now, step)
        self._session.change_settings(**{preference.name: value})
        self._speaker.play("chip")

    def _step_rule(self, switch: Switch, value: object, step: int) -> None:
        with self._session.telling_refusals():
            if switch.choices:
                self._session.change_rule(switch.name, stepped(switch.choices, value, step))
