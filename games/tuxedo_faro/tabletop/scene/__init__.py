"""The game master's table, in type large enough to read across a room."""

from collections.abc import Mapping
from functools import partial

from tuxedo.kit import Move, money
from tuxedo.window.kit import Box, Canvas, Ink, Place
from tuxedo_faro.scene import FaroScene
from tuxedo_faro.tabletop.deck import JOKER_PILES
from tuxedo_faro.tabletop.scene import boards
from tuxedo_faro.tabletop.state import UNIT, Character

_PLATES = Box(1120, 296, 258, 432)
_ROLL = Box(54, 660, 456, 54)
_STATUS = {"broke": "broke", "cashed-out": "cashed out", "left": "has left"}
_AT_HAND = ("next", "cheat")


class TabletopScene(FaroScene):
    casekeeper = Box(1386, 296, 190, 432)
    footnote = Box(64, 670, 590, 44)
    hint = ""
    chip_size = 56

    @property
    def _phase(self) -> str:
        """No board covers the table while something moves on it."""
        return "betting" if self.stage.playing else str(self.stage.view.state.phase)

    def spots(self) -> Mapping[str, Box]:
        return {} if self._phase in ("seating", "results") else super().spots()

    def place(self, pile: str, index: int, count: int) -> Place | None:
        if pile in JOKER_PILES:
            return Place(1010 + 44 * JOKER_PILES.index(pile), 590, 70)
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
        for character, box in self._plates():
            self._draw_plate(canvas, character, box)
        if (contest := self.stage.view.state.contest) and not self.stage.playing:
            roll = f"{contest.attempt.total} against {contest.target}: a {contest.outcome}"
            canvas.panel(_ROLL, "rail", "gold", 10)
            canvas.text(roll, _ROLL.cx, _ROLL.cy, 38, "gold", "centre", bold=True, fit=_ROLL.w - 24)
        offers = [offer for offer in self.stage.options.offers if offer.verb in _AT_HAND]
        for index, offer in enumerate(offers):
            box = Box(676 + index * 210, 666, 198, 46)
            press = partial(self.stage.offer, offer.verb)
            canvas.button(offer.verb.capitalize(), box, press, offer.key, off=bool(offer.closed))

    def draw_casekeeper(self, canvas: Canvas) -> None:
        if not self.stage.options.blind:
            super().draw_casekeeper(canvas)
            return
        lid = self.casekeeper._replace(y=self.casekeeper.y + 48, h=self.casekeeper.h - 48).inset(4)
        canvas.panel(lid, "wood")
        canvas.paragraph(
            self.stage.options.blind,
            lid.inset(14)._replace(y=lid.y + 70),
            24,
            "muted",
            "centre",
        )

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self._phase == "seating":
            boards.draw_seating(canvas, self.stage)
        elif self._phase == "results":
            boards.draw_results(canvas, self.stage.view)
        elif self._phase == "stopped":
            boards.draw_stop(canvas, self.stage.view)

    def _plates(self) -> list[tuple[Character, Box]]:
        characters = self.stage.view.state.characters
        pitch = min(146, (_PLATES.h + 6) / max(len(characters), 1))
        return [
            (one, Box(_PLATES.x, _PLATES.y + i * pitch, _PLATES.w, pitch - 6))
            for i, one in enumerate(characters)
        ]

    def _draw_plate(self, canvas: Canvas, character: Character, box: Box) -> None:
        stage, name = self.stage, character.name
        turn = name == stage.options.purse
        lit = not turn and canvas.hotspot(name, box, partial(stage.play, Move("turn", name)))
        canvas.panel(box, "gold" if turn else "faint" if lit else "rail", "dim_gold", 12)
        ink: Ink = "rail" if turn else "ivory" if character.status == "playing" else "muted"
        roomy, cents = box.h > 100, stage.view.purses.get(name, 0)
        canvas.text(
            name,
            box.x + 12,
            box.y + (27 if roomy else 19),
            34 if roomy else 26,
            ink,
            bold=turn,
            fit=box.w - 24,
        )
        y, size = box.y + (74 if roomy else box.h - 22), 50 if roomy else 32
        canvas.chips(0, box.x + 12 + size / 2, y, size, character.colour)
        held = _STATUS.get(character.status) or money(cents, UNIT)
        used = (
            0
            if box.h > 130
            else canvas.text(character.skill if character.sides else "", box.right - 12, y, 22, ink, "right")
        )
        canvas.text(held, box.x + size + 22, y, 36 if roomy else 26, ink, fit=box.w - size - 40 - used)
        if box.h > 130:
            gain = sum(bet.gain for bet in stage.results if bet.stake.purse == name)
            if gain and not stage.playing:
                figure = money(gain, signed=True, bare=True)
                canvas.badge(
                    figure, box.right - 44, box.bottom - 24, 30, "win" if gain > 0 else "lose", fit=60
                )
            edge = "may move" if character.ready else f"{character.spare} spare" if character.spare else ""
            line = f"{character.skill}, {edge}" if edge else boards.skill(character)
            canvas.text(line, box.x + 12, box.bottom - 21, 24, ink, fit=box.w - 100)
