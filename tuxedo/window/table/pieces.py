"""Draws the cards and chips of any table, at rest and on the move, where its scene says they lie."""

import math
from collections import Counter
from collections.abc import Mapping

from tuxedo.kit import POT, Card, Stake, money
from tuxedo.kit.events import Dealt, Event, Moved, Revealed, Settled, Shuffled, Swept
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, Box, Place, Point, between, eased
from tuxedo.window.table.scene import Scene

_HOUSE: Point = (620, 110)


class Pieces:
    """One frame's worth. `moving` are the events of the beat in hand, `progress` of the way through."""

    def __init__(
        self,
        canvas: WindowCanvas,
        scene: Scene,
        spots: Mapping[str, Box],
        moving: list[Event],
        progress: float,
    ) -> None:
        self._canvas, self._scene, self._view = canvas, scene, scene.stage.view
        self._spots, self._moving, self._progress = spots, moving, progress

    def draw_shoe(self, peek: Card | None) -> None:
        canvas, view, shoe = self._canvas, self._view, self._scene.shoe
        if not view.table.decks:
            return
        if self._moving and type(self._moving[0]) is Shuffled:
            for index in range(10):
                spread = math.sin(math.pi * min(1, max(0, self._progress * 1.5 - index * 0.05)))
                x = shoe.x + (-1) ** index * spread * shoe.width * 0.45
                canvas.card(None, shoe._replace(x=x, y=shoe.y + (5 - index) * 1.5))
            label = "Shuffling"
        else:
            face_down = sum(card is None for cards in view.piles.values() for card in cards)
            left = sum(view.counts()) - face_down - self._scene.burned()
            for depth in range(math.ceil(3 * left / (52 * view.table.decks)), 0, -1):
                canvas.card(None, shoe._replace(x=shoe.x + 2 * depth, y=shoe.y + 2 * depth))
            canvas.card(peek, shoe)
            label = "Next card" if peek else f"{left} card{'' if left == 1 else 's'}"
        canvas.text(label, shoe.x + 2, shoe.box.bottom + 25, 19, "gold" if peek else "ivory", "centre")

    def draw_piles(self) -> None:
        event, share = next(iter(self._moving), None), eased(self._progress)
        for pile, cards in self._view.piles.items():
            for index, card in enumerate(cards):
                place = self._scene.place(pile, index, len(cards))
                if place is None:
                    continue
                if type(event) is Dealt and event.pile == pile:
                    room_made = self._scene.place(pile, index, len(cards) + 1) or place
                    place = place._replace(x=between(place.x, room_made.x, share))
                if type(event) is Moved and (event.source, event.position) == (pile, index):
                    self._draw_arriving(card, place, event.target, share, turn=1)
                elif type(event) is Swept and pile in event.piles:
                    self._canvas.card(card, place._replace(y=place.y - 40 * share), 1 - share)
                elif type(event) is Revealed and event.pile == pile and card is None:
                    order = cards[:index].count(None)
                    turn = min(1, max(0, self._progress * len(event.cards) - order))
                    self._canvas.moving_card(event.cards[order], place, place.width, turn)
                else:
                    self._canvas.card(card, place)
        if type(event) is Dealt:
            turn = min(1, max(0, self._progress * 2 - 0.8)) if event.card else 0
            self._draw_arriving(event.card, self._scene.shoe, event.pile, share, turn)

    def _draw_arriving(self, card: Card | None, start: Place, pile: str, share: float, turn: float) -> None:
        count = len(self._view.piles.get(pile, ()))
        if end := self._scene.place(pile, count, count + 1):
            place = Place._make(between(a, b, share) for a, b in zip(start, end, strict=True))
            self._canvas.moving_card(card, place, end.width, turn)

    def draw_stakes(self, in_the_air: list[Stake]) -> None:
        settling = {event.stake: event for event in self._moving if type(event) is Settled}

        def draw_resting() -> None:
            for stake in self._view.stakes:
                if stake.spot in self._spots and stake not in settling and stake not in in_the_air:
                    self.draw_stake(stake, self.resting_place(stake))

        view, stage = self._view, self._scene.stage
        shown = view.stakes, view.state, view.purses, stage.results, self._spots, settling, in_the_air
        self._canvas.again(shown, draw_resting)
        self._draw_results()
        for bet in settling.values():
            self._draw_settling(bet)

    def resting_place(self, stake: Stake) -> Point:
        box = self._spots.get(stake.spot)
        x, y = self._scene.chips_at(stake.spot, box) if box else (FELT.cx, FELT.cy)
        if len(self._view.purses) < 2:
            return x, y
        decided = [bet.stake for bet in self._scene.stage.results]
        sharing = {other.purse for other in (*self._view.stakes, *decided, stake) if other.spot == stake.spot}
        if len(sharing) == 1:
            return x, y
        # Several purses on one spot lie in two columns.
        seats = [purse for purse in (POT, *self._view.purses) if purse in sharing]
        row, column = divmod(seats.index(stake.purse) if stake.purse in seats else 0, 2)
        pitch = self._scene.chip_size * 0.8
        return x + (column - 0.5) * pitch, y + (row - (len(seats) - 1) // 2 / 2) * pitch

    def draw_stake(self, stake: Stake, at: Point) -> None:
        size = self._scene.chip_size
        self._canvas.chips(stake.cents, *at, size, self._scene.seat(stake.purse))
        if stake.copper:
            self._scene.draw_reversal(self._canvas, at[0] + size * 0.38, at[1] - size * 0.38, size * 0.48)

    def _draw_settling(self, bet: Settled) -> None:
        """The house pays beside the stake or rakes its share; then what is the player's goes home."""
        stake, gain = bet.stake, bet.gain
        spot, home = self.resting_place(stake), self._scene.home(stake.purse)
        first, second = eased(self._progress * 2.2), max(0, self._progress * 2.5 - 1.5) ** 2
        kept = stake.cents + min(gain, 0)
        if kept:
            self.draw_stake(stake._replace(cents=kept), along(spot, home, second))
        if gain > 0:
            beside = spot[0] + self._scene.chip_size * 0.7, spot[1] - 6
            winnings = stake._replace(cents=gain, copper=False)
            self.draw_stake(winnings, along(along(_HOUSE, beside, first), home, second))
        elif gain < 0:
            raked = max(0, self._progress * 1.4 - 0.4) ** 2
            self.draw_stake(stake._replace(cents=-gain), along(spot, _HOUSE, raked))

    def _draw_results(self) -> None:
        """What each purse just won or lost on a spot stays there until the next move."""
        stage, gains = self._scene.stage, Counter[Stake]()
        for bet in stage.results:
            if bet not in self._moving or self._progress > 0.7:
                gains[Stake(bet.stake.spot, 0, purse=bet.stake.purse)] += bet.gain
        for stake, gain in gains.items():
            if box := self._spots.get(stake.spot):
                figure = money(gain, signed=True, bare=bool(stage.options.unit)) if gain else "push"
                x, y = self.resting_place(stake)
                if x < box.cx:
                    x = max(x, box.x + 16 + self._canvas.measure(figure, 23) / 2)
                self._canvas.badge(figure, x, y, 23, "win" if gain > 0 else "lose" if gain < 0 else "ivory")


def along(start: Point, end: Point, share: float) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share)
