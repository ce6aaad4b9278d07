"""Draws the cards and chips of any table, at rest and on the move, where its scene says they lie."""

import math
from collections.abc import Mapping

from tuxedo.art.palette import Ink
from tuxedo.kit import POT, Card, Stake, money
from tuxedo.kit.events import Dealt, Moved, Revealed, Settled, Shuffled, Swept
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, Box, Place, Point, between, eased
from tuxedo.window.play.beats import Beat
from tuxedo.window.play.results import Result
from tuxedo.window.play.squeeze import Squeeze
from tuxedo.window.table.scene import Scene

HOUSE: Point = (620, 110)
_SQUEEZED = 220


class Pieces:
    """One frame's worth, `progress` of the way through a beat."""

    def __init__(
        self, canvas: WindowCanvas, scene: Scene, spots: Mapping[str, Box], beat: Beat | None, progress: float
    ) -> None:
        self._canvas, self._scene, self._view = canvas, scene, scene.stage.view
        self._spots, self._progress = spots, progress
        self._moving, self._turn = (beat.events, beat.turn) if beat else ([], None)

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
            if peek or left > 0:
                canvas.card(peek, shoe)
            label = "Next card" if peek else f"{left} card{'' if left == 1 else 's'}"
        canvas.text(label, shoe.x + 2, shoe.box.bottom + 25, 19, "gold" if peek else "ivory", "centre")

    def draw_piles(self, result: Result | None, squeezing: bool) -> None:
        event, share = next(iter(self._moving), None), eased(self._progress)
        for pile, cards in self._view.piles.items():
            if result and pile in result.won:
                self._draw_glow(pile, len(cards))
            for index, card in enumerate(cards):
                place = self._scene.place(pile, index, len(cards))
                if place is None:
                    continue
                if type(event) is Dealt and event.pile == pile:
                    room_made = self._scene.place(pile, index, len(cards) + 1) or place
                    place = place._replace(x=between(place.x, room_made.x, share))
                if self._turn and self._turn[:2] == (pile, index):
                    if not squeezing:
                        self._canvas.moving_card(self._turn.card, place, place.width, min(self._progress, 1))
                elif type(event) is Moved and (event.source, event.position) == (pile, index):
                    self._draw_arriving(card, place, event.target, share, turn=1)
                elif type(event) is Swept and pile in event.piles:
                    self._canvas.card(card, place._replace(y=place.y - 40 * share), 1 - share)
                elif type(event) is Revealed and event.pile == pile and card is None:
                    order = cards[:index].count(None)
                    turn = min(1, max(0, self._progress * len(event.cards) - order))
                    self._canvas.moving_card(event.cards[order], place, place.width, turn)
                else:
                    self._canvas.card(card, place)
                    if result and pile in result.lost and not place.tilt:
                        self._canvas.panel(place.box, "shadow", None, place.width * 0.07, opacity=0.45)
        if type(event) is Dealt:
            turn = min(1, max(0, self._progress * 2 - 0.8)) if event.card else 0
            self._draw_arriving(event.card, self._scene.shoe, event.pile, share, turn)

    def draw_squeezed(self, squeeze: Squeeze) -> None:
        """Picked up, and so larger. It grows downwards, so that the total above its hand stays in sight."""
        if not self._turn:
            return
        pile, position, card, _ = self._turn
        lying = self._scene.place(pile, position, len(self._view.piles[pile])) or self._scene.shoe
        y = min(max(lying.box.y, FELT.y) + _SQUEEZED * 0.7 + 10, FELT.bottom - _SQUEEZED * 0.7 - 20)
        place = Place(lying.box.x + 50 + _SQUEEZED / 2, y, _SQUEEZED)
        self._canvas.panel(place.box.inset(-10), "rail", "gold", 22, 2, 0.9)
        self._canvas.bent_card(card, place, squeeze.grip, squeeze.tip)
        self._canvas.handle("The card to squeeze", place.box, squeeze.drag)
        if not (squeeze.touched or squeeze.depth):
            self._canvas.badge("Drag me, or hold Space", place.x, place.box.bottom - 40, 19, "gold")

    def _draw_glow(self, pile: str, count: int) -> None:
        boxes = [place.box for index in range(count) if (place := self._scene.place(pile, index, count))]
        if boxes:
            x, y = min(box.x for box in boxes), min(box.y for box in boxes)
            hand = Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)
            self._canvas.panel(hand.inset(-13), "gold", None, 22, opacity=0.3)
            self._canvas.panel(hand.inset(-7), "gold", "ivory", 16, 2)

    def _draw_arriving(self, card: Card | None, start: Place, pile: str, share: float, turn: float) -> None:
        count = len(self._view.piles.get(pile, ()))
        if end := self._scene.place(pile, count, count + 1):
            place = Place._make(between(a, b, share) for a, b in zip(start, end, strict=True))
            self._canvas.moving_card(card, place, end.width, turn)

    def draw_stakes(self, in_the_air: list[Stake]) -> None:
        settling = {event.stake: event for event in self._moving if type(event) is Settled}

        def draw_resting() -> None:
            for stake in self._view.stakes:
                in_sight = stake.spot in self._spots or self._scene.chips_apart(stake)
                if in_sight and stake not in settling and stake not in in_the_air:
                    self.draw_stake(stake, self.resting_place(stake))

        view, stage = self._view, self._scene.stage
        shown = view.stakes, view.state, view.purses, stage.results, self._spots, settling, in_the_air
        self._canvas.cached_sprites(shown, draw_resting)
        if stage.playing or not self._scene.clears_results:
            self._draw_results()
        for bet in settling.values():
            self._draw_settling(bet)

    def resting_place(self, stake: Stake) -> Point:
        if apart := self._scene.chips_apart(stake):
            return apart
        box = self._spots.get(stake.spot)
        x, y = self._scene.chips_at(stake.spot, box) if box else (FELT.cx, FELT.cy)
        if len(self._view.purses) < 2:
            return x, y
        stakes = *self._view.stakes, *(bet.stake for bet in self._scene.stage.results), stake
        sharing = {it.purse for it in stakes if it.spot == stake.spot and not self._scene.chips_apart(it)}
        if len(sharing) == 1:
            return x, y
        # Several purses on one spot lie in two columns.
        seats = [purse for purse in (POT, *self._view.purses) if purse in sharing]
        row, column = divmod(seats.index(stake.purse) if stake.purse in seats else 0, 2)
        pitch = self._scene.chip_size * 0.8
        return x + (column - 0.5) * pitch, y + (row - (len(seats) - 1) // 2 / 2) * pitch

    def draw_stake(self, stake: Stake, at: Point) -> None:
        size = self._scene.chip_size
        self._canvas.disc(at[0], at[1] + 1, size + 10, "ivory", "rail", 2.5)  # It shows on any ground.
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
            self.draw_stake(winnings, along(along(HOUSE, beside, first), home, second))
        elif gain < 0:
            raked = max(0, self._progress * 1.4 - 0.4) ** 2
            self.draw_stake(stake._replace(cents=-gain), along(spot, HOUSE, raked))

    def _draw_results(self) -> None:
        """The ghost of each stake stays until the next move, with what it won or lost beside it."""
        stage, size = self._scene.stage, self._scene.chip_size
        staked = {(stake.spot, stake.purse) for stake in self._view.stakes}
        for bet in stage.results:
            if bet.stake.spot not in self._spots or (bet in self._moving and self._progress <= 0.7):
                continue
            x, y = self.resting_place(bet.stake)
            # A game may stake there again at once, and a ghost would blur that.
            if bet in self._moving or (bet.stake.spot, bet.stake.purse) not in staked:
                seat = self._scene.seat(bet.stake.purse)
                self._canvas.chips(bet.stake.cents, x, y, size, seat, opacity=0.5)
            figure = money(bet.gain, signed=True, bare=bool(stage.options.unit)) if bet.gain else "push"
            ink: Ink = "win" if bet.gain > 0 else "lose" if bet.gain < 0 else "ivory"
            self._canvas.badge(figure, x, y - size * 0.66, 25, ink)


def along(start: Point, end: Point, share: float) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share)
