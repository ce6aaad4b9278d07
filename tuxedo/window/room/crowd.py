"""Lays many players' chips on the felt, each in its owner's colour and with their initials."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.kit import Settled, Stake, money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, WIDTH, Box, Point, eased
from tuxedo.window.play.beats import Beat
from tuxedo.window.room.roster import Token
from tuxedo.window.table.pieces import HOUSE, Pieces, along
from tuxedo.window.table.scene import Scene

LARGE, SMALL = 64, 44
HOME: Point = (WIDTH + LARGE, FELT.cy)
"""Behind the standings."""
_HEADING, _DEEP = 34, 125
_PITCH = {LARGE: (74, 80), SMALL: (40, 40)}
"""Across and down. A large chip has its worth written under it."""


class Heap(NamedTuple):
    """The chips on one spot."""

    size: int
    places: dict[str, Point]
    """By purse."""
    more: tuple[int, Point] | None
    """How many of the smallest bets have no place of their own, and where one chip stands for them."""


def heap(stakes: Sequence[Stake], box: Box, lone: Point) -> Heap:
    """Fill the spot with large chips if they fit, and otherwise with small ones. One alone lies at `lone`."""
    if len(stakes) == 1 and min(box.w, box.h) >= SMALL:
        return Heap(LARGE, {stakes[0].purse: lone}, None)
    for size in (LARGE, SMALL):
        across, down = _PITCH[size]
        columns, rows = int(box.w / across + 0.3), int(box.h / down + 0.3)
        if len(stakes) <= columns * rows:
            break
    columns, rows = max(columns, 2), max(rows, 1)
    count = min(len(stakes), columns * rows)
    hidden = len(stakes) - count + 1 if len(stakes) > count else 0
    shown = set(sorted(stakes, key=lambda stake: -stake.cents)[: len(stakes) - hidden])
    rows = -(-count // columns)
    columns = -(-count // rows)
    points = [
        (box.cx + (column - (columns - 1) / 2) * across, box.cy + (row - (rows - 1) / 2) * down)
        for row in range(rows)
        for column in range(columns)
    ]
    places = dict(zip((stake.purse for stake in stakes if stake in shown), points, strict=False))
    return Heap(size, places, (hidden, points[count - 1]) if hidden else None)


def _is_wide(box: Box) -> bool:
    """Such a spot has its name across it, which several chips would hide."""
    return box.w > 1.3 * box.h and box.w > 2 * LARGE


def _for_chips(box: Box) -> Box:
    """A spot that is deep enough keeps its top for its name."""
    return box._replace(y=box.y + _HEADING, h=box.h - _HEADING) if _is_wide(box) and box.h > _DEEP else box


class Crowd:
    """Where every stake lies. It is worked out again only when the stakes change."""

    def __init__(self) -> None:
        self.tokens: Mapping[str, Token] = {}
        self.boxes: Mapping[str, Box] = {}
        self.heaps: dict[str, Heap] = {}
        self.stakes: dict[str, list[Stake]] = {}
        self.apart: list[Stake] = []
        """Those that the scene places itself."""
        self._source: object = None

    def arrange(self, scene: Scene) -> None:
        stage, spots = scene.stage, scene.spots()
        source = stage.view.stakes, stage.decided, spots, scene
        if source == self._source:
            return
        self._source, self.boxes, self.stakes, self.apart = source, spots, {}, []
        lying = {
            (it.spot, it.purse): it for it in (*(bet.stake for bet in stage.decided), *stage.view.stakes)
        }
        for stake in sorted(lying.values(), key=lambda stake: self.tokens.get(stake.purse, Token(0, ""))):
            if scene.chips_apart(stake):
                self.apart.append(stake)
            elif stake.spot in spots:
                self.stakes.setdefault(stake.spot, []).append(stake)
        self.heaps = {
            spot: heap(stakes, _for_chips(spots[spot]), scene.chips_at(spot, spots[spot]))
            for spot, stakes in self.stakes.items()
        }


class CrowdPieces(Pieces):
    def __init__(
        self,
        crowd: Crowd,
        canvas: WindowCanvas,
        scene: Scene,
        spots: Mapping[str, Box],
        beat: Beat | None,
        progress: float,
    ) -> None:
        super().__init__(canvas, scene, spots, beat, progress)
        self._crowd = crowd

    def resting_place(self, stake: Stake) -> Point:
        if (lying := self._crowd.heaps.get(stake.spot)) and not self._scene.chips_apart(stake):
            return lying.places.get(stake.purse) or (
                lying.more[1] if lying.more else super().resting_place(stake)
            )
        return super().resting_place(stake)

    def draw_stake(self, stake: Stake, at: Point, opacity: float = 1) -> None:
        token, lying = self._crowd.tokens.get(stake.purse), self._crowd.heaps.get(stake.spot)
        if token is None or stake in self._crowd.apart or self._scene.chips_apart(stake):
            super().draw_stake(stake, at)
            return
        size = lying.size if lying else SMALL
        self._canvas.check(*token, *at, size, opacity)
        if stake.copper:
            self._scene.draw_reversal(self._canvas, at[0] + size * 0.36, at[1] - size * 0.36, size * 0.46)

    def draw_stakes(self, in_the_air: list[Stake]) -> None:
        crowd, down = self._crowd, set(self._view.stakes)
        settling = {event.stake: event for event in self._moving if type(event) is Settled}
        decided = {bet.stake: bet for bet in self._scene.stage.decided if bet.stake not in down}
        known = decided | settling if self._progress > 0.7 else decided
        flying = {(stake.spot, stake.purse) for stake in in_the_air}
        for stake in crowd.apart:
            if stake in down and stake not in settling:
                self.draw_stake(stake, self.resting_place(stake))
        figures = []
        for spot, stakes in crowd.stakes.items():
            gains = {it: known[it].gain for it in stakes if it in known}
            resting = [it for it in stakes if it not in settling and (spot, it.purse) not in flying]
            shown = crowd.heaps[spot], stakes, gains, [crowd.tokens.get(it.purse) for it in resting]
            self._canvas.cached_sprites(shown, partial(self._draw_heap, spot, resting, gains), spot)
            figures.append((shown[:3], partial(self._draw_figures, spot, gains), (spot, "figures")))
        for over_the_chips in figures:
            self._canvas.cached_sprites(*over_the_chips)
        for stake, bet in settling.items():
            if stake.spot in crowd.heaps and stake.purse in crowd.heaps[stake.spot].places:
                self._draw_leaving(bet)
            elif stake in crowd.apart:
                self._draw_settling(bet)

    def _is_lettered(self, spot: str) -> bool:
        return _is_wide(self._crowd.boxes[spot]) and len(self._crowd.stakes[spot]) > 1

    def _draw_heap(self, spot: str, resting: Sequence[Stake], gains: Mapping[Stake, int]) -> None:
        canvas, lying, box = self._canvas, self._crowd.heaps[spot], self._crowd.boxes[spot]
        if self._is_lettered(spot):
            canvas.panel(box, "panel", "gold", min(box.h / 4, 22))
        for stake in resting:
            if at := lying.places.get(stake.purse):
                self.draw_stake(stake, at, 0.5 if gains.get(stake, 0) < 0 else 1)
        if lying.more:
            count, (x, y) = lying.more
            canvas.disc(x, y, SMALL, "rail", "ivory", 2)
            canvas.text(f"+{count}", x, y, 21, "ivory", "centre", bold=True, fit=SMALL - 6)

    def _draw_figures(self, spot: str, known: Mapping[Stake, int]) -> None:
        """What each large chip is worth or has won. For a heap of small ones, the same in all."""
        canvas, lying, box = self._canvas, self._crowd.heaps[spot], self._crowd.boxes[spot]
        stakes, figures = self._crowd.stakes[spot], list[tuple[str, Ink]]()
        bare = bool(self._scene.stage.options.unit)
        if self._is_lettered(spot):
            figures.append(
                (next((it.label for it in self._scene.stage.options.spots if it.name == spot), spot), "gold")
            )
        if lying.size == LARGE:
            for stake in stakes:
                (x, y), (figure, ink) = lying.places[stake.purse], _figures([stake], known, bare)[0]
                canvas.badge(figure, x, y + 36, 21, ink, _PITCH[LARGE][0] - 12 if stakes[1:] else 140)
        elif min(box.w, box.h) >= SMALL:
            figures += _figures(stakes, known, bare)
        if box.w < box.h:
            for index, (figure, ink) in enumerate(figures):
                canvas.badge(figure, box.cx, box.bottom + 2 - index * (box.h + 4), 24, ink, box.w)
            return
        widths = [canvas.measure(figure, 25) + 22 for figure, _ in figures]
        x = box.cx - sum(widths) / 2
        for (figure, ink), wide in zip(figures, widths, strict=True):
            canvas.badge(figure, x + wide / 2, _for_chips(box).y - 10, 25, ink)
            x += wide

    def _draw_leaving(self, bet: Settled) -> None:
        """A bet that lost goes to the house, and any other goes home."""
        share = (
            eased(self._progress * 1.6 - 0.6) if bet.gain >= 0 else max(0, self._progress * 1.4 - 0.4) ** 2
        )
        self.draw_stake(
            bet.stake, along(self.resting_place(bet.stake), HOUSE if bet.gain < 0 else HOME, share)
        )


def _figures(stakes: Sequence[Stake], known: Mapping[Stake, int], bare: bool) -> list[tuple[str, Ink]]:
    """Wins and losses are never netted, since one player's win is no comfort to another."""
    gains = [known[stake] for stake in stakes if stake in known]
    if not gains:
        return [(money(sum(stake.cents for stake in stakes), bare=bare), "ivory")]
    both: list[tuple[int, Ink]] = [
        (sum(gain for gain in gains if gain > 0), "win"),
        (sum(gain for gain in gains if gain < 0), "lose"),
    ]
    return [(money(cents, signed=True, bare=bare), ink) for cents, ink in both if cents] or [
        ("push", "ivory")
    ]
