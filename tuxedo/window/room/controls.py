"""The host's controls, as menus. Each sends the line that the host could type."""

import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from threading import Thread

import pygame

from tuxedo.engine.catalog import Catalog
from tuxedo.kit import AUDIENCE, Blank, Move, Offer, money
from tuxedo.rooms.overview import Overview
from tuxedo.rooms.plan import tables_for_a_room
from tuxedo.rooms.tournament import IN_TURN
from tuxedo.web.hosting import USE_A_PHONE
from tuxedo.web.publisher import Frame
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.hotspots import Press, Target
from tuxedo.window.play.modes import Modes
from tuxedo.window.room.link import RoomLink
from tuxedo.window.room.opening import ROUNDS, length_of
from tuxedo.window.room.roster import draw_name
from tuxedo.window.screens.dialogs import Dialog, Notice, Question
from tuxedo.window.screens.forms import Entry, Form, Menu
from tuxedo.window.screens.screen import Screen

_CLOCKS = (10, 15, 20, 30, 45, 60, 120)
_TOP_UPS = (100, 500, 1_000, 5_000)
_SIT = Offer(
    "sit", "Take a seat", blanks=(Blank("name", default="Croupier", hint="Type a name for the seat."),)
)


class Controls:
    def __init__(
        self,
        link: RoomLink,
        catalog: Catalog,
        modes: Modes,
        show: Callable[[Screen], None],
        ask_to_leave: Callable[[], None],
    ) -> None:
        self._link, self._catalog, self._modes = link, catalog, modes
        self._show, self.ask_to_leave = show, ask_to_leave

    def send(self, line: str, done: str = "") -> None:
        """No reply is shown, since a game master's could hold secrets. `done` is flashed in its place."""
        self._link.send(line, partial(self._answered, done))

    def next_step(self, now: Overview) -> tuple[str, Callable[[], None]]:
        """What the host is likeliest to want, with its label."""
        if now.led:
            return "Game master", self.offer_links
        if now.phase in ("gathering", "podium"):
            return "Start" if now.phase == "gathering" else "Another game", partial(self.send, "start")
        return "Deal now", partial(self.send, "deal")

    def offer(self, toggle_invitation: Callable[[], None]) -> None:
        frame = self._frame
        now, (label, step) = frame.overview, self.next_step(frame.overview)
        guests = [player.name for player in now.players if not player.regular]
        between_games = not now.led and now.phase != "playing"
        regulars = "Send the regulars away" if now.regulars else "Fill seats with regulars"
        lock = ("unlock", "The room is open") if frame.locked else ("lock", "The room is locked")
        seated = frame.update.after.view.viewer != AUDIENCE
        entries = [
            (not now.led, label, "D" if now.phase in ("open", "playing") else "S", step),
            (not now.led, "Betting clock", "C", self._offer_clocks),
            (between_games, "Change the table", "T", self._offer_tables),
            (not now.led, "Tournament or open play", "R", self._offer_lengths),
            (between_games and now.rounds, regulars, "G", partial(self._set_regulars, not now.regulars)),
            (guests and not (now.rounds or now.led), "Top up a purse", "U", partial(self._top_up, guests)),
            (guests, "Put a guest out", "K", partial(self._kick, guests)),
            (True, f"{lock[0].title()} the room", "L", partial(self.send, *lock)),
            (True, "Large or small QR code", "Q", toggle_invitation),
            (seated, "Stand up", "P", self._link.hosting.stand),
            (not seated, "Play" if _has_secrets(now) else "Take a seat", "P", self._offer_seat),
            (True, "The host's link", "H", self.offer_links),
            (True, "Leave or close the room", "X", self.ask_to_leave),
        ]
        self._show(Menu("The host's controls", [Entry(*entry) for wanted, *entry in entries if wanted]))  # type: ignore[arg-type]

    def offer_links(self) -> None:
        hosting = self._link.hosting
        entries = [
            Entry("Copy it", "C", partial(self._copy, hosting.invitation.host_link)),
            Entry("Open it in a browser", "B", partial(self._browse, hosting.invitation.host_link)),
        ]
        if hosting.seat_link:
            entries.append(Entry("Copy the seat's link", "S", partial(self._copy, hosting.seat_link)))
        self._show(Menu(self._link_title, entries))

    @property
    def _link_title(self) -> str:
        return "The game master's link" if self._frame.overview.led else "The host's link"

    @property
    def _frame(self) -> Frame:
        assert isinstance(self._link.frame, Frame)
        return self._link.frame

    def _answered(self, done: str, refusal: str) -> None:
        if refusal:
            self._show(Notice([refusal], "Sorry"))
        elif done:
            self._modes.flash(done)

    def _choose(self, title: str, choices: Sequence[tuple[str, Press]]) -> None:
        keys = [*"123456789", *[""] * len(choices)]
        self._show(
            Menu(title, [Entry(label, key, does) for (label, does), key in zip(choices, keys, strict=False)])
        )

    def _offer_clocks(self) -> None:
        timed = [(f"{seconds} seconds", partial(self.send, f"clock {seconds}")) for seconds in _CLOCKS]
        self._choose("Time to bet", [("No clock", partial(self.send, "clock off")), *timed])

    def _offer_tables(self) -> None:
        tables = [it.table for it in tables_for_a_room(self._catalog) if not it.game.led]
        self._choose("Change the table", [(it.name, partial(self.send, f"table {it.id}")) for it in tables])

    def _offer_lengths(self) -> None:
        now = self._frame.overview
        # A tournament in play can only be called off.
        lengths = [0] if now.phase == "playing" else [rounds for rounds in ROUNDS if rounds or now.rounds]
        self._choose("How to play", [(length_of(it), partial(self._set_rounds, it)) for it in lengths])

    def _set_rounds(self, rounds: int) -> None:
        change, now = partial(self.send, f"rounds {rounds or 'off'}"), self._frame.overview
        if now.played and now.phase != "podium":
            warning = "This game ends, and everybody begins again with a fresh purse."
            self._show(Question(f"{length_of(rounds)}?", warning, "Begin again", change))
        else:
            change()

    def _set_regulars(self, wanted: bool) -> None:
        done = "The regulars will fill empty seats" if wanted else "Only guests will play"
        self.send(f"regulars {'on' if wanted else 'off'}", done)

    def _top_up(self, guests: Sequence[str]) -> None:
        def ask_how_much(name: str) -> None:
            sums = [(money(it * 100), partial(self.send, f"topup {name} {it}")) for it in _TOP_UPS]
            self._choose("How much?", sums)

        self._show(GuestList("Top up whose purse?", guests, ask_how_much))

    def _kick(self, guests: Sequence[str]) -> None:
        def confirm(name: str) -> None:
            warning = f"{name} loses the seat and its money, and is taken off the results."
            self._show(
                Question("Put this guest out?", warning, "Put out", partial(self.send, f"kick {name}"))
            )

        self._show(GuestList("Put whom out?", guests, confirm))

    def _offer_seat(self) -> None:
        def sit(move: Move) -> str:
            self._link.sit(move.text, partial(self._answered, ""))
            return ""

        if _has_secrets(self._frame.overview):
            self._show(Notice([USE_A_PHONE], "Play from a phone"))
        else:
            blank = _SIT.blanks[0]._replace(default=self._link.hosting.seat_name or _SIT.blanks[0].default)
            self._show(Form(_SIT._replace(blanks=(blank,)), sit))

    def _copy(self, link: str) -> None:
        try:
            pygame.scrap.put_text(link)
        except pygame.error:
            self._modes.flash("There is no clipboard here")
        else:
            self._modes.flash("Copied. Keep it from the guests.")

    def _browse(self, link: str) -> None:
        def open_it() -> None:
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()  # It may wait for the browser.

        warning = (
            "Whoever sees that page or its address has the host's controls, so open it out of their sight."
        )
        self._show(Question("Open it on this computer?", warning, "Open it", open_it))


def _has_secrets(now: Overview) -> bool:
    """Now, or in the tournament that one more player would make too large to bet in turn."""
    return now.private or (
        now.phase in ("gathering", "podium") and len(now.players) >= IN_TURN + now.regulars * IN_TURN
    )


class GuestList(Dialog):
    """A button for each guest."""

    def __init__(self, title: str, names: Sequence[str], chosen: Callable[[str], None]) -> None:
        super().__init__(Target("choice", names[0]))
        self._title, self._names, self._chosen = title, names, chosen

    def draw(self, canvas: WindowCanvas) -> None:
        columns = -(-len(self._names) // 10)
        rows, wide = -(-len(self._names) // columns), 440 if columns < 3 else 350
        room = self.draw_panel(canvas, self._title, 100 + wide * columns, 140 + rows * 58)
        for index, name in enumerate(self._names):
            column, row = divmod(index, rows)
            box = Box(room.x + wide * column + 6, room.y + row * 58, wide - 12, 50)
            lit = canvas.hotspot(name, box, partial(self.answer, partial(self._chosen, name)), role="choice")
            canvas.panel(box, "faint" if lit else "rail", "gold", 8)
            draw_name(canvas, name, Box(box.x + 14, box.y, box.w - 28, box.h), 26)

    def click_outside(self) -> None:
        self.close()


class Leaving(Dialog):
    def __init__(self, is_saved: bool, keep: Callable[[], None], close_room: Callable[[], None]) -> None:
        super().__init__(Target("button", "Stay"))
        self._is_saved, self._keep, self._close_room = is_saved, keep, close_room

    def draw(self, canvas: WindowCanvas) -> None:
        message = "This is a practice room, so nothing of it is kept."
        answers: list[tuple[str, str, Press]] = [
            ("Stay", "Esc", self.close),
            ("Close the room", "C", partial(self.answer, self._close_room)),
        ]
        if self._is_saved:
            message = (
                "A room that is kept opens again with the same links, seats and money. "
                "A room that is closed is over, and only its results are kept."
            )
            answers.insert(1, ("Keep it for later", "K", partial(self.answer, self._keep)))
        row = self.draw_message(canvas, "Leave the room?", message)
        for index, (label, key, press) in enumerate(answers):
            box = Box.around(row.cx + (index - (len(answers) - 1) / 2) * 304, row.cy, 292, row.h)
            canvas.button(label, box, press, key, main=not index)

    def shortcuts(self) -> dict[str, Press]:
        return {"C": self._close_room} | ({"K": self._keep} if self._is_saved else {})
