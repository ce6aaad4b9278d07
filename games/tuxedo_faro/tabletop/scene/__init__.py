"""The game master's table, in type large enough to read across a room."""

from collections.abc import Mapping
from functools import partial

from tuxedo.kit import Move, money
from tuxedo.window.kit import Box, Canvas, Ink, Place
from tuxedo_faro.scene import SIDEBOARD, FaroScene
from tuxedo_faro.tabletop.deck import JOKER_PILES
from tuxedo_faro.tabletop.scene import boards
from tuxedo_faro.tabletop.state import UNIT, Character

_PLATES = SIDEBOARD._replace(w=316)
_ROLL = Box(24, 664, 456, 54)
_STATUS = {"broke": "broke", "cashed-out": "cashed out", "left": "has left"}
_AT_HAND = ("next", "cheat")


class TabletopScene(FaroScene):
    casekeeper = SIDEBOARD._replace(x=SIDEBOARD.right - 190, w=190)
    footnote = Box(54, 670, 560, 44)
    hint = ""
    chip_size = 56
    may_cheat = True

    @property
    def _phase(self) -> str:
        """No board covers the table while something moves on it."""
        return "betting" if self.stage.playing else str(self.stage.view.state.phase)

    def spots(self) -> Mapping[str, Box]:
        return {} if self._phase in ("seating", "results") else super().spots()

    def place(self, pile: str, index: int, count: int) -> Place | None:
        if pile in JOKER_PILES:
            return Place(940 + 44 * JOKER_PILES.index(pile), 578, 70)
        return super().place(pile, index, count)

    def home(self, purse: str) -> tuple[float, float]:
        box = next((box for character, box in self._plates() if character.name == purse), _PLATES)
        return box.cx, box.cy

    def seat(self, purse: str) -> int | None:
        return next((character.colour for character, _ in self._plates() if character.name == purse), None)

    def draw(self, canvas: Canvas) -> None:
        if self._phase in ("seating", "results"):
            return
        super().draw(canvas)
        if (contest := self.stage.view.state.contest) and not self.stage.playing:
            roll = f"{contest.attempt.total} against {contest.target}: a {contest.outcome}"
            canvas.panel(_ROLL, "rail", "gold", 10)
            canvas.text(roll, _ROLL.cx, _ROLL.cy, 38, "gold", "centre", bold=True, fit=_ROLL.w - 24)
        offers = [offer for offer in self.stage.options.offers if offer.verb in _AT_HAND]
        for index, offer in enumerate(offers):
            box = Box(642 + index * 210, 668, 198, 46)
            press = partial(self.stage.offer, offer.verb)
            canvas.button(offer.verb.capitalize(), box, press, offer.key, off=bool(offer.closed))

    def draw_sideboard(self, canvas: Canvas) -> None:
        for character, box in self._plates():
            self._draw_plate(canvas, character, box)
        if not self.stage.options.blind:
            super().draw_sideboard(canvas)
            return
        lid = self.casekeeper._replace(y=self.casekeeper.y + 44, h=self.casekeeper.h - 44).inset(4)
        canvas.panel(lid, "wood")
        canvas.paragraph(
            self.stage.options.blind,
            lid.inset(14)._replace(y=lid.y + 14),
            24,
            "muted",
            "centre",
        )

    def draw_over(self, canvas: Canvas) -> None:
        if self._phase == "seating":
            boards.draw_seating(canvas, self.stage)
        elif self._phase == "results":
            boards.draw_results(canvas, self.stage.view)
        elif self._phase == "stopped":
            boards.draw_stop(canvas, self.stage.view)

    def _plates(self) -> list[tuple[Character, Box]]:
        characters = self.stage.view.state.characters
        pitch = min(120, (_PLATES.h + 4) / max(len(characters), 1))
        return [
            (one, Box(_PLATES.x, _PLATES.y + i * pitch, _PLATES.w, pitch - 4))
            for i, one in enumerate(characters)
        ]

    def _draw_plate(self, canvas: Canvas, character: Character, box: Box) -> None:
        stage, name = self.stage, character.name
        turn = name == stage.options.purse
        lit = not turn and canvas.hotspot(name, box, partial(stage.play, Move("turn", name)))
        canvas.panel(box, "gold" if turn else "faint" if lit else "rail", "dim_gold", 12)
        ink: Ink = "rail" if turn else "ivory" if character.status == "playing" else "muted"
        roomy = box.h > 100
        chip, size = (54, 31) if roomy else (38, 23)
        x, pitch = box.x + chip + 18, box.h / (3 if roomy else 2) - 2
        y = box.cy - pitch * (1 if roomy else 0.5)
        room = box.right - 10 - x
        canvas.chips(0, box.x + 9 + chip / 2, box.cy - 2, chip, character.colour)
        canvas.text(name, x, y, size, ink, bold=turn, fit=room)
        if roomy:
            edge = "may move" if character.ready else f"{character.spare} spare" if character.spare else ""
            line = f"{character.skill}, {edge}" if edge else boards.skill(character)
            canvas.text(line, x, y + 2 * pitch, 23, ink, fit=room - 76)
            gain = sum(bet.gain for bet in stage.results if bet.stake.purse == name)
            if gain and not stage.playing:
                figure = money(gain, signed=True, bare=True)
                canvas.badge(
                    figure, box.right - 44, box.bottom - 22, 26, "win" if gain > 0 else "lose", fit=56
                )
        elif character.sides:
            room -= canvas.text(character.skill, box.right - 10, y + pitch, 21, ink, "right") + 8
        held = _STATUS.get(character.status) or money(stage.view.purses.get(name, 0), UNIT)
        canvas.text(held, x, y + pitch, size, ink, fit=room)
