"""The frame that is the same everywhere: the pot above, and the key bar last."""

from collections.abc import Callable
from functools import partial

from tuxedo.kit import money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import HEADER, KEY_BAR, WIDTH, Box
from tuxedo.window.input.actions import ON_KEY_BAR, Action
from tuxedo.window.play.modes import Modes

PAGE_FELT = "#20242e"
_TITLE = Box(490, 8, 560, 54)
_CASHIER = Box(250, 17, 150, 40)


def draw_rails(canvas: WindowCanvas, title: str) -> None:
    """The part that never moves, for a backdrop."""
    canvas.anchor("top")
    canvas.band(HEADER, "rail")
    canvas.band(Box(0, HEADER.bottom - 6, WIDTH, 1.5), "gold")
    canvas.band(Box(0, HEADER.bottom - 1, WIDTH, 1), "dim_gold")
    canvas.bow_tie(52, 35, 48)
    canvas.text("TUXEDO", 88, 35, 31, "gold", face="title", bold=True)
    canvas.text(title, _TITLE.cx, _TITLE.cy, 33, "ivory", "centre", "title", fit=_TITLE.w)
    canvas.anchor("bottom")
    canvas.band(KEY_BAR, "rail")
    canvas.band(Box(0, KEY_BAR.y, WIDTH, 1), "dim_gold")
    canvas.anchor("middle")


def draw_page(canvas: WindowCanvas, title: str) -> None:
    canvas.felt(PAGE_FELT)
    draw_rails(canvas, title)


def draw_controls(
    canvas: WindowCanvas, modes: Modes, act: Callable[[Action], None], back: str, at_table: bool
) -> None:
    """The cashier's button and the key bar. `back` says what Esc will do."""
    canvas.anchor("top")
    cashier = Action.CASHIER
    lit = canvas.hotspot(cashier.label, _CASHIER, partial(act, cashier), focusable=at_table, role="key")
    canvas.panel(_CASHIER, "faint" if lit else None, "dim_gold", 20)
    canvas.text(cashier.cap, _CASHIER.x + 26, 37, 24, "gold", "centre", bold=True)
    canvas.text(cashier.label, _CASHIER.x + 46, 37, 21)
    canvas.anchor("bottom")
    shown = modes.settings, modes.demo, modes.peekaboo, back
    canvas.still(KEY_BAR, shown, partial(_draw_key_bar, canvas, modes, act, back))
    canvas.anchor("middle")


def draw_flash(canvas: WindowCanvas, words: str) -> None:
    """In place of the title, where it covers nothing of the game."""
    canvas.anchor("top")
    canvas.rule(_TITLE, "rail")
    canvas.text(words, _TITLE.cx, _TITLE.cy, 26, "gold", "centre", fit=_TITLE.w)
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


def _draw_key_bar(canvas: WindowCanvas, modes: Modes, act: Callable[[Action], None], back: str) -> None:
    words = sum(canvas.measure(f"{action.cap} {action.label}", 19) for action in ON_KEY_BAR)
    x, y, gap = 26.0, KEY_BAR.cy, (WIDTH - 170 - words) / (len(ON_KEY_BAR) - 1)
    for action in ON_KEY_BAR:
        label, on = back if action is Action.BACK else action.label, modes.is_on(action)
        cap, width = canvas.text(action.cap, x, y, 19, "gold", bold=True) + 7, canvas.measure(label, 19)
        box = Box(x - 10, KEY_BAR.y + 1, cap + width + 20, KEY_BAR.h - 1)
        lit = canvas.hotspot(action.key, box, partial(act, action), focusable=False, label=label, role="key")
        canvas.text(label, x + cap, y, 19, "ivory" if lit or on else "muted")
        if on:
            canvas.rule(Box(x + cap, y + 12, width, 2), "gold")
        x += cap + width + (72 if action is Action.SLOWER else gap)
        for step in range(5) if action is Action.SLOWER else ():
            bar = Box(x - 57 + step * 9, y + 4 - step * 3, 6, 5 + step * 3)
            canvas.rule(bar, "gold" if step < modes.settings.speed else "faint")
