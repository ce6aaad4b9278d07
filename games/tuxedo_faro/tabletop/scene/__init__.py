"""The game master's table, in type large enough to read across a room."""

from collections.abc import Mapping, Sequence
from functools import partial

from tuxedo.kit import Move, Offer, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Place, Stage
from tuxedo_faro.sleights.scene import BOARD, PURSES, CrookedScene
from tuxedo_faro.tabletop import descriptions
from tuxedo_faro.tabletop.deck import JOKER_PILES
from tuxedo_faro.tabletop.scene import boards, desk, extra_spots
from tuxedo_faro.tabletop.state import Character
from tuxedo_faro.tabletop.words import in_checks

_ROLL = Box(24, 664, 420, 54)
_ASIDES = Box(26, 660, 424, 78)
_STATUS = {"broke": "broke", "cashed-out": "cashed out", "left": "has left"}
_AT_HAND = ("next", "cheat", "copper", "pass")


class TabletopScene(CrookedScene):
    chip_size = 56

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._desk = desk.Desk(stage)

    def reserved_keys(self) -> str:
        return "FGIP" + desk.KEY

    @property
    def _phase(self) -> str:
        """No board covers the table while something moves on it."""
        phase = "desk" if self._desk.is_open else str(self.stage.view.state.phase)
        return "betting" if self.stage.playing and self.stage.view.seen else phase

    @property
    def _is_covered(self) -> bool:
        return self._phase in ("seating", "results", "desk")

    def spots(self) -> Mapping[str, Box]:
        return {} if self._is_covered else extra_spots.boxes(self.stage.view.rules)

    def hint(self) -> str:
        if any(offer.moves_chip for offer in self.stage.options.offers):
            return "Drag a ringed check to another spot."
        return str(self.stage.view.state.reading)

    def offers(self) -> Sequence[Offer]:
        """The game master's own are at the desk, so that the window's menu is the characters'."""
        if self._desk.is_open:
            return [Offer("close", "To the table")]
        first, *rest = super().offers()
        phase = self.stage.view.state.phase
        keyed = ("seat", "unseat") if phase == "seating" else ("prepare", "undo") * (phase == "betting")
        return [first, *(offer for offer in rest if offer.verb in keyed or offer.verb not in desk.VERBS)]

    def press(self, key: Key) -> bool:
        if self._desk.is_open:
            return self._desk.press(key)
        if super().press(key):
            return True
        hidden = [offer for offer in self.stage.options.offers if offer.verb in desk.VERBS]
        if key.name == desk.KEY:
            self._desk.open()
        elif offer := next((offer for offer in hidden if key.name and offer.key == key.name), None):
            self.stage.offer(offer.verb)
        else:
            return False
        return True

    def take_offer(self, offer: Offer) -> bool:
        was_open = self._desk.is_open
        self._desk.close()
        return was_open or super().take_offer(offer)

    def moved(self) -> None:
        super().moved()
        self._desk.close()

    @property
    def busy(self) -> bool:
        return super().busy or self._desk.is_open

    def place(self, pile: str, index: int, count: int) -> Place | None:
        if pile in JOKER_PILES:
            return Place(940 + 44 * JOKER_PILES.index(pile), 578, 70)
        return super().place(pile, index, count)

    def home(self, purse: str) -> tuple[float, float]:
        box = next((box for character, box in self._plates() if character.name == purse), PURSES)
        return box.cx, box.cy

    def seat(self, purse: str) -> int | None:
        return next((character.colour for character, _ in self._plates() if character.name == purse), None)

    def draw_felt(self, canvas: Canvas) -> None:
        super().draw_felt(canvas)
        extra_spots.draw_marks(canvas, self.stage.view.rules)

    def draw(self, canvas: Canvas) -> None:
        if self._is_covered:
            return
        super().draw(canvas)
        if (contest := self.stage.view.state.contest) and not self.stage.playing:
            roll = f"{contest.attempt.total} against {contest.target}: a {contest.outcome}"
            canvas.panel(_ROLL, "rail", "gold", 10)
            canvas.text(roll, _ROLL.cx, _ROLL.cy, 38, "gold", "centre", bold=True, fit=_ROLL.w - 24)
        elif room_notes := descriptions.room_notes(self.stage.view):
            canvas.paragraph(" ".join(room_notes), _ASIDES, 20)
        offers = [offer for offer in self.stage.options.offers if offer.verb in _AT_HAND]
        for index, offer in enumerate(offers[:2]):
            box = Box(456 + index * 172, 668, 162, 46)
            press = partial(self.stage.offer, offer.verb)
            canvas.button(offer.verb.capitalize(), box, press, offer.key, off=bool(offer.closed))
        self._desk.draw_button(canvas, Box(800, 668, 250, 46))

    def draw_sideboard(self, canvas: Canvas) -> None:
        for character, box in self._plates():
            self._draw_plate(canvas, character, box)
        super().draw_sideboard(canvas)
        if not self.stage.options.blind:
            self.draw_tabs(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        stage = self.stage
        if self._phase == "desk":
            self._desk.draw(canvas)
            return
        if self._phase == "seating":
            boards.draw_seating(canvas, stage)
        elif self._phase == "results":
            boards.draw_results(canvas, stage.view)
            box = Box(BOARD.right - 290, BOARD.y + 18, 270, 46)
            canvas.button("Save as a page", box, partial(stage.offer, "page"), "P")
        else:
            extra_spots.draw_wagers(canvas, stage.view, self.spots(), named=stage.audience)
        if self._is_covered:
            self._desk.draw_button(canvas, Box(BOARD.x + 20, BOARD.y + 18, 250, 46))
        elif self._phase == "stopped":
            boards.draw_stop(canvas, stage.view)

    def _plates(self) -> list[tuple[Character, Box]]:
        characters = self.stage.view.state.characters
        pitch = min(120, (PURSES.h + 4) / max(len(characters), 1))
        first = PURSES._replace(h=pitch - 4)
        return [(one, first._replace(y=first.y + seat * pitch)) for seat, one in enumerate(characters)]

    def _draw_plate(self, canvas: Canvas, character: Character, box: Box) -> None:
        stage, name = self.stage, character.name
        turn = name == stage.options.purse
        lit = not (turn or character.has_player) and canvas.hotspot(
            name, box, partial(stage.play, Move("turn", name)), label=f"Hand the turn to {name}"
        )
        canvas.panel(box, "gold" if turn else "faint" if lit else "rail", "dim_gold", 12)
        ink: Ink = "rail" if turn else "ivory" if character.status == "playing" else "muted"
        roomy = box.h > 100
        chip, size = (54, 31) if roomy else (38, 23)
        chip *= not stage.audience  # A room marks its chips with initials, and lists them itself.
        x, pitch = box.x + chip + 18, box.h / (3 if roomy else 2) - 2
        y = box.cy - pitch * (1 if roomy else 0.5)
        room = box.right - 10 - x
        if chip:
            canvas.chips(0, box.x + 9 + chip / 2, box.cy - 2, chip, character.colour)
        canvas.text(name, x, y, size, ink, bold=turn, fit=room)
        if roomy:
            edge = "may move" if character.ready else f"{character.spare} spare" if character.spare else ""
            line = f"{character.skill}, {edge}" if edge else boards.skill(character)
            canvas.text(line, x, y + 2 * pitch, 23, ink, fit=room - 76)
            gain = sum(bet.gain for bet in stage.results if bet.stake.purse == name)
            if gain and not stage.playing:
                figure = money(gain, signed=True, bare=True)
                fared: Ink = "win" if gain > 0 else "lose"
                canvas.badge(figure, box.right - 44, box.bottom - 22, 26, fared, fit=56)
        elif character.sides:
            room -= canvas.text(character.skill, box.right - 10, y + pitch, 21, ink, "right") + 8
        held = _STATUS.get(character.status) or in_checks(stage.view.purses.get(name, 0))
        canvas.text(held, x, y + pitch, size, ink, fit=room)
