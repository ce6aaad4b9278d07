"""The shared screen of a room's table: the guests as they gather, the felt, and the podium."""

import math
from collections.abc import Callable
from functools import partial

from tuxedo.client.announcements import stake_in_words
from tuxedo.kit import Message, Occasion, Stake, money
from tuxedo.kit.events import Lifted, Placed
from tuxedo.session.session import Session
from tuxedo.web.hosting import CANNOT_CONNECT, USE_A_PHONE
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import BETTING_BAR as BAR
from tuxedo.window.geometry import FELT, HEADER, WIDTH, Box
from tuxedo.window.input.actions import Action, KeyBar, labelled
from tuxedo.window.input.keys import Key
from tuxedo.window.play.beats import Beat
from tuxedo.window.play.modes import Modes
from tuxedo.window.play.results import Result
from tuxedo.window.room import crowd, invitation, roster
from tuxedo.window.room.controller import RoomController, RoomSeat, progress
from tuxedo.window.room.controls import Controls
from tuxedo.window.room.link import RoomLink
from tuxedo.window.screens import frame
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.table import betting_bar, renderer
from tuxedo.window.table.screen import TableScreen

_COLUMN = Box(1180, FELT.y, WIDTH - 1180, FELT.h)
_ZOOM = _COLUMN.x / WIDTH
_STAGE = Box(0, FELT.y, _COLUMN.x, FELT.h * _ZOOM)
_STRIP = Box(0, _STAGE.bottom, _COLUMN.x, FELT.h - _STAGE.h)
_WAY_IN = Box(_STRIP.right - 404, _STRIP.y + 4, 400, _STRIP.h - 7)
_ARRIVALS = Box(630, 160, 950, 574)
_CLOCK = Box(1440, 6, 140, 58)
_BEFORE_ADVICE = 45.0
_PAGE_SECONDS = 6.0
_BEFORE_THE_PODIUM = 2.5


class RoomTable(TableScreen):
    own_purse = "IN HAND"
    controller: RoomController
    _CONTROLLER = RoomController

    def __init__(
        self,
        session: Session,
        modes: Modes,
        speaker: Speaker,
        show: Callable[[Screen], None],
        link: RoomLink,
        controls: Controls,
        before: "RoomTable | None",
    ) -> None:
        """`before` is the screen that it takes over from, at another table or for another viewer."""
        super().__init__(session, modes, speaker, show, RoomSeat(link))
        self._link, self._controls, self._crowd = link, controls, crowd.Crowd()
        table = self.controller
        table.on_bets = self._toss
        self._invites: bool = before._invites if before else not table.now.played
        """Whether the large QR code has the screen."""
        self._phase = table.now.phase
        self._has_begun: bool = before._has_begun if before else False
        self._alone_for = self._page_shown = 0.0
        self._page = 0
        self._podium_in = 0.0
        self._ahead: list[tuple[roster.Token, int]] = []
        """The chips that are yet to be drawn ahead of need."""
        table.receive(table.frame)
        if before and not before.stage.audience and self.stage.audience and table.now.private:
            table.say_for_a_while("The host's seat has stood up", USE_A_PHONE)
        elif not (before or table.frame.held) and link.hosting.room_notices:
            table.say_for_a_while("Welcome", link.hosting.room_notices[-1])
        self._invites &= self.stage.audience or table.now.phase == "gathering"
        self._follow_the_room()

    # Time

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        now, was_advising, was_on_podium = self.controller.now, self._advises, self._on_podium
        self._alone_for = 0 if any(it.connected for it in now.players) else self._alone_for + seconds
        self._podium_in -= seconds / self._modes.pace if self._modes.pace else math.inf
        self._page_shown += seconds
        if changed:
            self._follow_the_room()
        if self._page_shown > _PAGE_SECONDS and roster.page_count(now) > 1:
            self._turn_page(1)
            changed = True
        if self._on_podium and not was_on_podium:
            self.effects.ceremony.begin(Result("", (), (), 100_000, Occasion("", 1)), (FELT.cx, FELT.cy), "")
            self.sound("fanfare")
        return changed or (self._advises, self._on_podium) != (was_advising, was_on_podium)

    def _follow_the_room(self) -> None:
        table, now = self.controller, self.controller.now
        if [(name, it.colour) for name, it in self._crowd.tokens.items()] != [it[:2] for it in now.players]:
            self._crowd.tokens = roster.tokens(now.players)
            self._ahead = [
                (it, size) for it in self._crowd.tokens.values() for size in (crowd.SMALL, crowd.LARGE)
            ]
        if now.phase != self._phase:
            self._phase, self._invites = now.phase, now.phase == "gathering"
            self._podium_in, self._page, self._page_shown = _BEFORE_THE_PODIUM, 0, 0
        is_betting = now.phase != "gathering" and any(it.staked or it.ready for it in now.players)
        if self.stage.playing or (is_betting and not self._has_begun):
            self._invites, self._has_begun = False, True
        step = self._controls.next_step(now)
        if self._invites and now.phase != "gathering":
            step = "To the table", self.toggle_invitation
        elif not (self.stage.audience or now.phase in ("gathering", "podium")):
            table.finale = None
            return
        if not table.finale or table.finale[0] != step[0]:
            table.end_with(*step)

    def toggle_invitation(self) -> None:
        self._invites, self._has_begun = not self._invites, True
        self._follow_the_room()

    @property
    def _advises(self) -> bool:
        return self._alone_for > _BEFORE_ADVICE and not self.controller.frame.locked

    @property
    def _on_podium(self) -> bool:
        return self._phase == "podium" and self._podium_in <= 0

    def _turn_page(self, step: int) -> None:
        self._page, self._page_shown = self._page + step, 0

    def _toss(self, bets: list[Placed | Lifted]) -> None:
        if self.controller.now.led and self.stage.options.mid_round:
            return  # A chip that moves now is moved by stealth, and is for the sharp-eyed to notice.
        self.sound("chip")
        spots = self.scene.spots()
        for bet in bets:
            if bet.stake.spot in spots:
                self.effects.toss(bet.stake, type(bet) is Placed, crowd.HOME)

    def begin_beat(self, beat: Beat) -> None:
        if not (beat.ending and self.controller.best):
            return
        (result, bet), scene = self.controller.best, self.scene
        box = scene.spots().get(bet.stake.spot, scene.plaque)
        self.effects.ceremony.begin(result, (box.cx, box.cy), self.stage.options.unit)
        if result.ceremony and result.ceremony.rank > 1 and not (result.ceremony.grave or beat.settled):
            self.sound("fanfare")
        self._page, self._page_shown = 0, 0

    # Drawing

    def felt(self, canvas: WindowCanvas) -> WindowCanvas:
        felt = canvas.inner(0, FELT.y * (1 - _ZOOM), _ZOOM)
        felt.inert = self.stage.audience
        return felt

    def prepare(self, canvas: WindowCanvas) -> None:
        super().prepare(canvas)
        self._crowd.arrange(self.scene)

    def draw_ahead(self, canvas: WindowCanvas) -> None:
        """One player's chip a frame, so that a rush of bets need draw none."""
        if canvas.scale and self._ahead:
            token, size = self._ahead.pop()
            self.felt(canvas).check(*token, 0, 0, size, opacity=0)
        else:
            super().draw_ahead(canvas)

    def draw(self, canvas: WindowCanvas) -> None:
        table, felt = self.controller, self.felt(canvas)
        page = "invitation" if self._invites else "podium" if self._on_podium else "felt"
        shown = self.scene, page, table.frame.locked
        canvas.behind(shown, partial(self._draw_backdrop, canvas, felt, page))
        if page == "invitation":
            arrivals = table.now.players, self._advises
            canvas.still(_ARRIVALS._replace(y=90, h=644), arrivals, partial(self._draw_arrivals, canvas))
        else:
            if page == "podium":
                roster.draw_podium(canvas, table.now, _STAGE)
                self.effects.ceremony.draw(felt)
            else:
                pieces = partial(crowd.CrowdPieces, self._crowd)
                self.effects.draw(
                    felt, renderer.draw_felt(felt, table, self.scene, self.effects, make_pieces=pieces)
                )
            self._draw_strip(canvas)
            self._draw_standings(canvas)
        self._draw_header(canvas)
        if table.finale:
            self._draw_hosts_bar(canvas)
        else:
            betting_bar.draw(canvas, table, self.scene)

    def _draw_backdrop(self, canvas: WindowCanvas, felt: WindowCanvas, page: str) -> None:
        table = self.controller
        canvas.felt(table.snapshot.game.felt)
        if page == "invitation":
            invitation.draw_large(canvas, self._link.invitation, table.frame.locked)
        else:
            if page == "podium":
                canvas.rays(_STAGE, 110)
            else:
                self.scene.draw_felt(felt)
            canvas.rule(_STRIP, "rail")
            canvas.rule(_STRIP._replace(h=1.5), "dim_gold")
            invitation.draw_small(canvas, self._link.invitation, table.frame.locked, _WAY_IN)
        betting_bar.draw_cloth(canvas)
        frame.draw_rails(canvas, self.title)

    def _draw_arrivals(self, canvas: WindowCanvas) -> None:
        now, box = self.controller.now, _ARRIVALS
        canvas.panel(Box(box.x, 90, box.w, 640), "rail", "dim_gold", 16, opacity=0.9)
        canvas.text(self._who_is_in(), box.cx, 128, 40, "gold", "centre", "title")
        if self._advises:
            canvas.paragraph(CANNOT_CONNECT, box.inset(50), 40, align="centre")
        else:
            roster.draw_arrivals(canvas, now, Box(box.x + 24, box.y, box.w - 36, box.h - 12))

    def _who_is_in(self) -> str:
        count = len(self.controller.now.players)
        return f"{count} {'is' if count == 1 else 'are'} in" if count else "Nobody has joined yet"

    def _draw_strip(self, canvas: WindowCanvas) -> None:
        table, box = self.controller, Box(0, _STRIP.y + 3, _WAY_IN.x, _STRIP.h - 5)
        headline, sentence, ink = table.news()
        sentence = CANNOT_CONNECT if self._advises else sentence if table.finale else table.awaited()

        def draw() -> None:
            canvas.rule(box, "rail")
            canvas.text(headline, 28, box.y + 40, 50, ink, face="title", fit=box.w - 40)
            canvas.paragraph(sentence, Box(28, box.y + 80, box.w - 40, 86), 32)

        canvas.still(box.inset(1), (headline, sentence, ink), draw)
        canvas.hotspot("A larger QR code", _WAY_IN, self.toggle_invitation, focusable=False, role="picture")

    def _draw_standings(self, canvas: WindowCanvas) -> None:
        now, pages = self.controller.now, roster.page_count(self.controller.now)
        rows = roster.rows(now, self._crowd.tokens, self.controller.gains, self._page)
        title = "Standings" if now.played else "Players"
        title += f", {self._page % pages + 1} of {pages}" * (pages > 1)
        pitch = min(88, (_COLUMN.h - 48) / max(-(-len(now.players) // pages), 1))

        def draw_ground() -> None:
            canvas.rule(_COLUMN, "rail")
            canvas.rule(_COLUMN._replace(w=1.5), "dim_gold")
            canvas.text(title, _COLUMN.cx, _COLUMN.y + 24, 28, "gold", "centre", "title")

        canvas.still(_COLUMN.inset(1), title, draw_ground)
        for index, row in enumerate(rows):
            box = Box(_COLUMN.x + 6, _COLUMN.y + 45 + index * pitch, _COLUMN.w - 10, pitch - 1)
            canvas.still(box.inset(1), row, partial(roster.draw_row, canvas, row, box))
        if pages > 1:
            onward, back = partial(self._turn_page, 1), partial(self._turn_page, -1)
            canvas.hotspot("More players", _COLUMN, onward, back, focusable=False, role="key")

    def _draw_header(self, canvas: WindowCanvas) -> None:
        table = self.controller
        canvas.anchor("top")
        canvas.text(progress(table.now), _CLOCK.x - 20, HEADER.cy - 2, 38, "ivory", "right", fit=340)
        if table.seconds_left is not None:
            canvas.panel(_CLOCK, "gold", None, 12)
            left = f"{math.ceil(table.seconds_left)} s"
            canvas.text(left, _CLOCK.cx, _CLOCK.cy, 48, "rail", "centre", bold=True, fit=_CLOCK.w - 16)
        elif table.now.clock:
            canvas.panel(_CLOCK, None, "dim_gold", 12)
            canvas.text(f"{table.now.clock} s", _CLOCK.cx, _CLOCK.cy, 34, "muted", "centre")
        if not self.stage.audience:
            held = money(table.money()[0])
            canvas.text(held, 262, 24, 28, fit=220)
            canvas.text("in the host's hand", 262, 52, 18, "muted")
        canvas.anchor("middle")

    def _draw_hosts_bar(self, canvas: WindowCanvas) -> None:
        table = self.controller
        assert table.finale
        canvas.anchor("bottom")
        status, room = self._status(), Box(28, BAR.y + 12, 990, BAR.h - 20)
        if canvas.measure(status, 38) <= room.w:
            canvas.text(status, room.x, BAR.cy, 44, fit=room.w)
        else:
            canvas.paragraph(status, room, 38)
        controls = partial(self._controls.offer, self.toggle_invitation)
        canvas.button("Controls", Box(1050, BAR.y + 22, 230, 74), controls, Action.DEMO.cap)
        main = partial(table.act, Action.ENTER)
        canvas.button(
            table.finale[0], Box(1292, BAR.y + 22, 284, 74), main, "Enter", True, self.stage.playing
        )
        canvas.anchor("middle")

    def _status(self) -> str:
        table, now = self.controller, self.controller.now
        if now.phase == "podium":
            again = sum(player.ready for player in now.players)
            return f"{again} {'wants' if again == 1 else 'want'} another game" if again else ""
        if not self._invites:
            return table.awaited()
        if table.has_news:
            return ". ".join(filter(None, table.news()[:2]))
        if now.phase == "gathering":
            return f"The most money after {progress(now)} wins. Start when everybody is in."
        return "The game master begins the game." if now.led else "The table opens with the first bet."

    # Speech

    def aloud(self, drawn: list[str]) -> list[str]:
        table, now = self.controller, self.controller.now
        way_in = invitation.in_words(self._link.invitation, table.frame.locked)
        status = (
            "" if table.has_news and self._invites else self._status() if table.finale else table.awaited()
        )
        podium = roster.in_words(now)[:3] if self._on_podium else []
        clock = f"The clock allows {now.clock} seconds" if table.seconds_left is not None else ""
        return [
            self.title,
            way_in,
            progress(now),
            *self._gains(),
            *podium,
            status,
            clock,
            CANNOT_CONNECT * self._advises,
        ]

    def _gains(self) -> list[str]:
        """The three largest. The rest are in the standings, for whoever asks."""
        unit, gains = self.controller.now.unit, self.controller.gains
        largest = sorted((it for it in gains if gains[it]), key=lambda name: -abs(gains[name]))[:3]
        return [
            Message("{} {} {}", name, "wins" if gains[name] > 0 else "loses", money(abs(gains[name]), unit))
            for name in (largest if self.stage.decided else ())
        ]

    def asides(self) -> list[str]:
        return roster.in_words(self.controller.now) or [self._who_is_in()]

    def answers(self) -> dict[str, list[str]]:
        def told(stake: Stake) -> str:
            return Message("{}: {}", stake.purse, stake_in_words(stake, self.stage.options))

        bets = [told(stake) for stake in self.stage.view.stakes] or ["No bets can be seen"]
        answers = {"O": ["The shared screen has no odds"]}
        return answers | {"P": self.asides(), "B": bets} if self.stage.audience else answers

    # Input

    def key_bar(self) -> KeyBar:
        keys = labelled(Action.SOUND, Action.RULES, Action.FULL_SCREEN, Action.SLOWER, Action.FASTER)
        return {Action.DEMO: "Controls"} | keys

    def hold(self, key: Key) -> bool:
        """Only these keys work during a deal."""
        if key.name in ("pageup", "pagedown"):
            self._turn_page(1 if key.name == "pagedown" else -1)
        elif key.name == Action.BACK.key and self.stage.playing:
            self._controls.ask_to_leave()
        else:
            return False
        return True

    def interrupt(self) -> bool:
        """The deal is everybody's, so a stray key or click is used up and does not cut it short."""
        return self.stage.playing
