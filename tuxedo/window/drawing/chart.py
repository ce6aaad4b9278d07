"""The ledger's chart: the net as a solid line, and the expected net as a dashed one."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from operator import itemgetter

from tuxedo.art.markup import path
from tuxedo.kit import money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box, between

_MARGIN = 4
_DASHES = 90


def draw_chart(canvas: WindowCanvas, curve: Sequence[tuple[int, int, float]], room: Box) -> None:
    plot = Box(room.x + 110, room.y + 8, room.w - 120, room.h - 44)
    values = [value for _, net, expected in curve for value in (net, expected)]
    step = grid_step(max(values) - min(values))
    low, high = math.floor(min(values) / step), math.ceil(max(values) / step)
    high = max(high, low + 1)
    rounds = curve[-1][0]

    def point(count: float, cents: float) -> str:
        x, y = count / rounds * plot.w, (high - cents / step) / (high - low) * plot.h
        return f"{x + _MARGIN:.1f},{y + _MARGIN:.1f}"

    for line in range(low, high + 1):
        y = plot.y + (high - line) / (high - low) * plot.h
        canvas.rule(Box(plot.x, y, plot.w, 1), "faint" if line else "muted")
        canvas.text(money(line * step, signed=True), plot.x - 10, y, 18, "muted", "right", fit=104)
    net = "M" + "L".join(point(count, net) for count, net, _ in curve)
    ends = [point(at, _expected_at(curve, at)) for at in (rounds * n / _DASHES for n in range(_DASHES + 1))]
    expected = "".join(f"M{start}L{end}" for start, end in zip(ends[::2], ends[1::2], strict=False))
    gold, ivory = canvas.colour("gold"), canvas.colour("ivory")
    canvas.shape(plot.inset(-_MARGIN), path(net, None, gold, 2.4) + path(expected, None, ivory, 2.4))

    y = room.bottom - 8
    canvas.text(f"{rounds:,} round{'s' * (rounds != 1)}", plot.right, y, 19, "muted", "right")
    canvas.rule(Box(plot.x, y, 40, 3), "gold")
    canvas.text("your net", plot.x + 50, y, 19)
    for dash in range(3):
        canvas.rule(Box(plot.x + 160 + dash * 15, y, 10, 3), "ivory")
    canvas.text("expected; the gap between them is luck", plot.x + 210, y, 19)


def _expected_at(curve: Sequence[tuple[int, int, float]], at: float) -> float:
    after = min(max(bisect_left(curve, at, key=itemgetter(0)), 1), len(curve) - 1)
    (start, _, before), (end, _, later) = curve[after - 1], curve[after]
    return between(before, later, (at - start) / (end - start))


def grid_step(span: float) -> int:
    """1, 2 or 5 times a power of ten, in cents, giving about four lines."""
    power = 10 ** max(2, int(math.log10(max(span / 4, 1))))
    return int(next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= 4))
