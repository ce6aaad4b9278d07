"""The shared screen of a class: the students as they gather, their progress, and the lesson."""

from functools import partial

from tuxedo.kit import joined, money
from tuxedo.rooms.lesson import ClassOverview
from tuxedo.rooms.slide import slide
from tuxedo.web.hosting import CANNOT_CONNECT
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import BETTING_BAR as BAR
from tuxedo.window.geometry import FELT, Box
from tuxedo.window.input.actions import Action, KeyBar, labelled
from tuxedo.window.input.hotspots import Press
from tuxedo.window.input.keys import Key
from tuxedo.window.room import class_pictures, invitation
from tuxedo.window.room.class_controls import ClassControls
from tuxedo.window.room.link import RoomLink
from tuxedo.window.screens import frame
from tuxedo.window.screens.forms import Entry
from tuxedo.window.screens.screen import Screen

_ARRIVALS = Box(614, 90, 962, 640)
_STRIP = Box(24, 84, 1552, 168)
_WAY_IN = Box(_STRIP.right - 404, _STRIP.y + 4, 400, _STRIP.h - 8)
_TILES = Box(24, 262, 1556, 478)
_BUTTON = 150
_BEFORE_ADVICE = 45.0
_INSTRUCTIONS = """# A class

Students scan the QR code, and each plays the evening on a phone, with a review at the end. This screen
shows how they are getting on. When all have finished, it shows the lesson.

Enter takes the next step: Start, Show the lesson, Next evening. F2 lists all of the teacher's controls.

In the lesson's plot, a dot is a student, or as many as its number says. The further right it is, the more
chance of winning their choices gave away. The higher it is, the more the cards gave them.
A point is 1% of chance.
"""


class ClassScreen(Screen):
    def __init__(self, link: RoomLink, controls: ClassControls) -> None:
        super().__init__()
        self._link, self._controls = link, controls
        self._slide = slide(self.now)
        self._wants_invitation = False
        self._alone_for = 0.0

    @property
    def now(self) -> ClassOverview:
        return self._controls.frame.overview

    @property
    def page(self) -> str:
        if self._wants_invitation or self.now.phase == "gathering":
            return "invitation"
        return "lesson" if self._slide else "progress"

    def update(self, seconds: float) -> bool:
        before, advised = self._controls.frame, self._advises
        while self._link.take():
            pass
        if self._controls.frame != before:
            self._slide = slide(self.now)
            self._wants_invitation &= self.now.phase == before.overview.phase
        self._alone_for = 0 if any(it.connected for it in self.now.pupils) else self._alone_for + seconds
        return (self._controls.frame, self._advises) != (before, advised)

    def toggle_invitation(self) -> None:
        self._wants_invitation = not self._wants_invitation

    @property
    def _advises(self) -> bool:
        return self._alone_for > _BEFORE_ADVICE and not self._controls.frame.locked

    # Drawing

    def draw(self, canvas: WindowCanvas) -> None:
        shown = self._controls.frame
        canvas.behind(
            (ClassScreen, self.now.name, self.page, shown.locked), partial(self._draw_backdrop, canvas)
        )
        canvas.still(FELT.inset(2), (shown, self._advises), partial(self._draw_page, canvas))
        self._draw_bar(canvas)

    def _draw_backdrop(self, canvas: WindowCanvas) -> None:
        frame.draw_page(canvas, self.now.name)
        way_in = self._link.invitation, self._controls.frame.locked
        if self.page == "invitation":
            invitation.draw_large(canvas, *way_in)
            canvas.panel(_ARRIVALS, "rail", "dim_gold", 16)
        elif self.page == "progress":
            canvas.panel(_STRIP, "rail", "dim_gold", 12)
            invitation.draw_small(canvas, *way_in, _WAY_IN)

    def _draw_page(self, canvas: WindowCanvas) -> None:
        now = self.now
        if self.page == "invitation":
            self._draw_arrivals(canvas)
        elif self._slide:
            class_pictures.draw_lesson(canvas, self._slide)
        else:
            x, room = _STRIP.x + 26, _WAY_IN.x - _STRIP.x - 40
            canvas.text(self._count(), x, _STRIP.y + 54, 68, "gold", face="title", fit=room)
            canvas.text(now.task, x, _STRIP.y + 126, 42, fit=room)
            canvas.hotspot(
                "A larger QR code", _WAY_IN, self.toggle_invitation, focusable=False, role="picture"
            )
            class_pictures.draw_progress(canvas, now, _TILES)

    def _draw_arrivals(self, canvas: WindowCanvas) -> None:
        now, box = self.now, _ARRIVALS.inset(24)
        canvas.paragraph(now.task, box._replace(h=126), 50, align="centre")
        below = Box(box.x, box.y + 200, box.w, box.h - 190)
        if now.pupils and not (self._advises or now.shows_names):
            count = len(now.pupils)
            canvas.text(str(count), box.cx, box.cy + 10, 240, "gold", "centre", bold=True)
            verb = "has" if count == 1 else "have"
            canvas.text(f"{verb} joined", box.cx, box.cy + 180, 64, "gold", "centre", "title")
            return
        canvas.text(self._joined(), box.cx, box.y + 156, 52, "gold", "centre", "title", fit=box.w)
        if self._advises:
            canvas.paragraph(CANNOT_CONNECT, below.inset(20), 40, align="centre")
        else:
            class_pictures.draw_names(canvas, self._controls.frame.names, below)

    def _draw_bar(self, canvas: WindowCanvas) -> None:
        canvas.anchor("bottom")
        canvas.band(BAR, "rail")
        main, others = self._main(), self._others()
        left = 1330 - len(others) * (_BUTTON + 10)
        words = self._advice()
        canvas.paragraph(words, Box(28, BAR.y + 8, left - 44, BAR.h - 12), 30)
        for at, entry in enumerate(others):
            box = Box(left + at * (_BUTTON + 10), BAR.y + 22, _BUTTON, 74)
            canvas.button(entry.label, box, partial(self._do, entry.press), entry.cap)
        canvas.button(
            main.label, Box(1330, BAR.y + 22, 246, 74), partial(self._do, main.press), "Enter", True
        )
        canvas.anchor("middle")

    def _main(self) -> Entry:
        if self._wants_invitation and self.now.phase != "gathering":
            return Entry("Back", "Q", self.toggle_invitation)
        return self._controls.main()

    def _others(self) -> list[Entry]:
        menu = Entry("Controls", Action.DEMO.cap, partial(self._controls.offer, self.toggle_invitation))
        return [*self._controls.switches()[: -1 if self._slide else None], menu]

    def _do(self, press: Press) -> None:
        """Without this, Enter would press the last button again, and not the one that is marked Enter."""
        self.hotspots.put_focus_away()
        press()

    # Words

    def _joined(self) -> str:
        count = len(self.now.pupils)
        return f"{count} {'has' if count == 1 else 'have'} joined" if count else "Nobody has joined yet"

    def _count(self) -> str:
        finished, count = sum(pupil.finished for pupil in self.now.pupils), len(self.now.pupils)
        return (
            f"{finished} of {count} {'has' if finished == 1 else 'have'} finished"
            if count
            else self._joined()
        )

    def _advice(self) -> str:
        if self.now.phase == "gathering":
            return "Start when everybody is in. Anybody who comes later begins at once."
        return self.now.idea or "Each tile is one student: the round that they are on, or how it ended."

    def instructions(self) -> str:
        return _INSTRUCTIONS

    def aloud(self, drawn: list[str]) -> list[str]:
        now, it = self.now, self._slide
        if self.page == "invitation":
            way_in = invitation.in_words(self._link.invitation, self._controls.frame.locked)
            return [now.name, now.task, way_in, self._joined(), CANNOT_CONNECT * self._advises]
        if not it:
            return [now.name, now.task, self._count()]
        bars = [f"{bar.label}, {bar.figure}" for bar in it.bars]
        mistake = f"The commonest mistake. {it.mistake}"
        return [now.name, it.headline, *bars, it.note, it.plot.in_words, mistake, it.example, now.idea]

    def asides(self) -> list[str]:
        now = self.now
        if now.phase == "gathering":
            return [it.name for it in now.pupils if it.name]
        states = (class_pictures.state_of(it, now, " of ") for it in now.pupils)
        return [
            joined([it.name, money(it.purse), how], ", ") for it, how in zip(now.pupils, states, strict=True)
        ]

    def answers(self) -> dict[str, list[str]]:
        return {"P": [self._count()]}

    # Input

    def key_bar(self) -> KeyBar:
        return {Action.DEMO: "Controls"} | labelled(Action.RULES, Action.SETTINGS, Action.FULL_SCREEN)

    def press(self, key: Key) -> bool:
        keys = {entry.cap: entry.press for entry in self._controls.switches()} | {"Q": self.toggle_invitation}
        if not self.hotspots.focused:
            keys[Action.ENTER.key] = self._main().press
        if key.name in keys:
            keys[key.name]()
        return key.name in keys
