"""The frame that is the same everywhere: the pot above, and the key bar last."""

from functools import partial
from typing import TYPE_CHECKING

from tuxedo.kit import money
from tuxedo.window.drawing.geometry import HEADER, KEY_BAR, WIDTH, Box
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.keys import Key

if TYPE_CHECKING:
    from tuxedo.window.app import App

PAGE_FELT = "#20242e"
_KEYS = (
    ("f1", "Sound"),
    ("f2", "Demo"),
    ("f3", "Count"),
    ("f4", "Cards"),
    ("f5", "Rules"),
    ("f6", "Peek"),
    ("f7", "Odds"),
    ("f8", "Ledger"),
    ("f9", "Games"),
    ("f10", "Settings"),
    ("down", "Slower"),
    ("up", "Faster"),
    ("escape", "Leave"),
)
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


def draw_live(canvas: WindowCanvas, app: "App", pot: int, net: int) -> None:
    canvas.anchor("top")
    _draw_pot(canvas, pot, net, "POT" if app.session.store else "PRACTICE")
    lit = canvas.hotspot("cashier", _CASHIER, partial(app.press, Key("+")), focusable=app.at_table)
    canvas.panel(_CASHIER, "faint" if lit else None, "dim_gold", 20)
    canvas.text("+", _CASHIER.x + 26, 37, 24, "gold", "centre", bold=True)
    canvas.text("Cashier", _CASHIER.x + 46, 37, 21)
    canvas.anchor("bottom")
    shown = app.settings, app.modes.demo, app.modes.peekaboo, app.at_root
    canvas.still(KEY_BAR, shown, partial(_draw_key_bar, canvas, app))
    canvas.anchor("middle")


def draw_flash(canvas: WindowCanvas, words: str) -> None:
    """In place of the title, where it covers nothing of the game."""
    canvas.anchor("top")
    canvas.rule(_TITLE, "rail")
    canvas.text(words, _TITLE.cx, _TITLE.cy, 26, "gold", "centre", fit=_TITLE.w)
    canvas.anchor("middle")


def _draw_pot(canvas: WindowCanvas, pot: int, net: int, label: str) -> None:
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


def _cap(key: str) -> str:
    return "Esc" if key == "escape" else key.capitalize()


def _draw_key_bar(canvas: WindowCanvas, app: "App") -> None:
    settings, modes = app.settings, app.modes
    on = {
        "f1": settings.sound,
        "f2": modes.demo,
        "f3": settings.cardcount,
        "f6": modes.peekaboo,
        "f7": settings.odds,
    }
    words = sum(canvas.measure(f"{_cap(key)} {label}", 19) for key, label in _KEYS)
    x, y, gap = 26.0, KEY_BAR.cy, (WIDTH - 170 - words) / (len(_KEYS) - 1)
    for key, label in _KEYS:
        if key == "escape" and not app.at_root:
            label = "Close"
        lit = app.hotspots.hover == f"key:{key}"
        cap = canvas.text(_cap(key), x, y, 19, "gold", bold=True) + 7
        width = canvas.text(label, x + cap, y, 19, "ivory" if lit or on.get(key) else "muted")
        if on.get(key):
            canvas.rule(Box(x + cap, y + 12, width, 2), "gold")
        box = Box(x - 10, KEY_BAR.y + 1, cap + width + 20, KEY_BAR.h - 1)
        canvas.hotspot(f"key:{key}", box, partial(app.press_on_bar, key), focusable=False)
        x += cap + width + (25 if key == "down" else gap)
        if key == "down":
            for step in range(5):
                canvas.rule(
                    Box(x - 10 + step * 9, y + 4 - step * 3, 6, 5 + step * 3),
                    "gold" if step < settings.speed else "faint",
                )
            x += 47
