"""What every page has around it: the title and the pot above, and the key bar below."""

from collections.abc import Callable
from functools import partial

from tuxedo.kit import money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import HEADER, KEY_BAR, WIDTH, Box
from tuxedo.window.input.actions import Action, KeyBar
from tuxedo.window.play.modes import Modes

WORDMARK = "TUXEDO"
PAGE_FELT = "#20242e"
_KEY_SIZE, _GAP = 21, 44
_TITLE = Box(490, 8, 560, 54)
NOTICE = Box(412, 4, 700, 61)
"""The part of the top rail where passing news takes the title's place."""
_CASHIER = Box(250, 17, 150, 40)


def draw_rails(canvas: WindowCanvas, title: str) -> None:
    """The part that never moves, for a backdrop."""
    canvas.anchor("top")
    canvas.band(HEADER, "rail")
    canvas.band(Box(0, HEADER.bottom - 6, WIDTH, 1.5), "gold")
    canvas.band(Box(0, HEADER.bottom - 1, WIDTH, 1), "dim_gold")
    canvas.bow_tie(52, 35, 48)
    canvas.text(WORDMARK, 88, 35, 31, "gold", face="title", bold=True)
    canvas.text(title, _TITLE.cx, _TITLE.cy, 33, "ivory", "centre", "title", fit=_TITLE.w)
    canvas.anchor("bottom")
    canvas.band(KEY_BAR, "rail")
    canvas.band(Box(0, KEY_BAR.y, WIDTH, 1), "dim_gold")
    canvas.anchor("middle")


def draw_page(canvas: WindowCanvas, title: str) -> None:
    canvas.felt(PAGE_FELT)
    draw_rails(canvas, title)


def draw_cashier(canvas: WindowCanvas, press: Callable[[], None], focusable: bool) -> None:
    canvas.anchor("top")
    lit = canvas.hotspot(Action.CASHIER.label, _CASHIER, press, focusable=focusable, role="key")
    canvas.panel(_CASHIER, "faint" if lit else None, "dim_gold", 20)
    canvas.text(Action.CASHIER.cap, _CASHIER.x + 26, 37, 24, "gold", "centre", bold=True)
    canvas.text(Action.CASHIER.label, _CASHIER.x + 46, 37, 21)
    canvas.anchor("middle")


def draw_key_bar(
    canvas: WindowCanvas, modes: Modes, act: Callable[[Action], None], own: KeyBar, last: KeyBar
) -> None:
    """A screen's `own` keys on the left, and the `last` ones on the right."""

    def draw() -> None:
        _draw_keys(canvas, modes, act, own, 28)
        wide = sum(
            canvas.measure(f"{action.cap} {label}", _KEY_SIZE) + _GAP for action, label in last.items()
        )
        _draw_keys(canvas, modes, act, last, WIDTH + _GAP - 34 - wide)

    canvas.anchor("bottom")
    canvas.still(KEY_BAR, (modes.settings, modes.demo, modes.peekaboo, own, last), draw)
    canvas.anchor("middle")


def draw_flash(canvas: WindowCanvas, words: str) -> None:
    """In place of the title, where it covers nothing of the game."""
    canvas.anchor("top")
    canvas.rule(NOTICE, "rail")
    canvas.text(words, _TITLE.cx, _TITLE.cy, 26, "gold", "centre", fit=NOTICE.w - 16)
    canvas.anchor("middle")


def draw_pot(canvas: WindowCanvas, pot: int, net: int, label: str) -> None:
    canvas.anchor("top")
    change = money(net, exact=True, signed=True) if net else "even"
    canvas.text(change, 1572, 36, 22, "win" if net > 0 else "lose" if net < 0 else "muted", "right", fit=150)
    # Digits get cells of one width, so that the figure holds still while it counts.
    figure, x = money(pot, exact=True), 1408.0
    size = 33 if len(figure) <= 14 else 29
    for character in reversed(figure):
        cell = size * (0.26 if character in ",." else 0.58)
        canvas.text(character, x - cell / 2, 35, size, "ivory", "centre")
        x -= cell
    canvas.text(label, x - 12, 38, 18, "muted", "right")
    canvas.anchor("middle")


def _draw_keys(
    canvas: WindowCanvas, modes: Modes, act: Callable[[Action], None], keys: KeyBar, x: float
) -> None:
    y = KEY_BAR.cy
    for action, label in keys.items():
        cap = canvas.text(action.cap, x, y, _KEY_SIZE, "gold", bold=True) + 8
        width = canvas.measure(label, _KEY_SIZE)
        box, on = Box(x - 12, KEY_BAR.y + 1, cap + width + 24, KEY_BAR.h - 1), modes.is_on(action)
        lit = canvas.hotspot(action.key, box, partial(act, action), focusable=False, label=label, role="key")
        canvas.text(label, x + cap, y, _KEY_SIZE, "ivory" if lit or on else "muted")
        if on:
            canvas.rule(Box(x + cap, y + 13, width, 2), "gold")
        x += cap + width + (76 if action is Action.SLOWER else _GAP)
        for step in range(5) if action is Action.SLOWER else ():
            bar = Box(x - 59 + step * 9, y + 4 - step * 3, 6, 5 + step * 3)
            canvas.rule(bar, "gold" if step < modes.settings.speed else "faint")
