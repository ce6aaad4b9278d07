"""The desk under the felt: the croupier's words, the betting box, the count, the chips and the buttons."""

from functools import partial
from typing import TYPE_CHECKING

from tuxedo.engine.figures import cardcount
from tuxedo.kit import RANKS, money
from tuxedo.window.art.chips import DENOMINATIONS
from tuxedo.window.drawing.geometry import DESK, WIDTH, Box
from tuxedo.window.drawing.window_canvas import WindowCanvas

if TYPE_CHECKING:
    from tuxedo.window.table.screen import TableScreen

_BOX = Box(622, DESK.y + 11, 300, 48)
_COUNT = Box(_BOX.x, _BOX.bottom + 3, _BOX.w, 54)
_TRAY = Box(936, DESK.y + 2, 360, DESK.h - 4)
_BUTTONS = Box(1310, DESK.y + 22, 266, 74)


def draw_cloth(canvas: WindowCanvas) -> None:
    canvas.anchor("bottom")
    canvas.band(DESK, "rail", 1 if canvas.look.high_contrast else 0.9)
    canvas.band(Box(0, DESK.y, WIDTH, 1.5), "gold")
    canvas.anchor("middle")


def draw(canvas: WindowCanvas, table: "TableScreen") -> None:
    canvas.anchor("bottom")
    takes_bets, demo = bool(table.box.spots and table.picture.scene.spots()), table.demo.active
    headline, sentence, ink = table.words()
    counted = table.app.settings.cardcount and table.stage.view.table.decks > 0
    room = 575 if takes_bets or demo or counted else 1200
    canvas.text(headline, 28, DESK.y + 26, 28, ink, face="title", fit=room)
    canvas.paragraph(sentence, Box(28, DESK.y + 47, room, 68), 21)
    box = _BOX if counted else _BOX._replace(y=DESK.cy - _BOX.h / 2)
    if counted:
        shown: object = table.stage.view.seen, table.stage.options.blind
        canvas.still(_COUNT, shown, partial(_draw_count, canvas, table))
    if demo:
        _draw_demo(canvas, table, box)
    else:
        if takes_bets:
            _draw_box(canvas, table, box)
            shown = table.stage.dollars, table.box.copper, any(spot.copper for spot in table.box.spots)
            canvas.still(_TRAY, shown, partial(_draw_tray, canvas, table))
        _draw_buttons(canvas, table)
    canvas.anchor("middle")


def _draw_box(canvas: WindowCanvas, table: "TableScreen", box: Box) -> None:
    state, stage = table.box, table.stage
    canvas.panel(box, "shadow", "ivory" if state.typed or state.aiming else "gold", 8)
    amount = f"{state.typed}|" if state.typed else money(stage.dollars * 100, stage.options.unit)
    used = canvas.text(amount, box.right - 14, box.cy, 28, align="right")
    label = (
        "THEN ENTER"
        if state.typed
        else "WHICH SPOT?"
        if state.aiming
        else "COPPERED"
        if state.copper
        else "BET"
    )
    canvas.text(label, box.x + 14, box.cy, 18, "muted", fit=box.w - used - 34)


def _draw_count(canvas: WindowCanvas, table: "TableScreen") -> None:
    if table.stage.options.blind:
        canvas.text("No count on this turn", _BOX.cx, DESK.y + 88, 19, "muted", "centre")
        return
    for index, (rank, count) in enumerate(zip(RANKS, cardcount(table.stage.view) or "", strict=True)):
        x = _BOX.x + (index + 0.5) * _BOX.w / len(RANKS)
        canvas.text(rank, x, DESK.y + 75, 17, "muted", "centre")
        canvas.text(count, x, DESK.y + 99, 20, "dim_gold" if count == "0" else "gold", "centre", fit=19)


def _draw_tray(canvas: WindowCanvas, table: "TableScreen") -> None:
    state, y = table.box, _TRAY.cy
    coppers = any(spot.copper for spot in state.spots)
    pitch = (_TRAY.w - 8) / (len(DENOMINATIONS) + coppers)
    size = min(pitch - 9, 58)
    for index, dollars in enumerate(DENOMINATIONS):
        x = _TRAY.x + 4 + (index + 0.5) * pitch
        area = Box.around(x, y, pitch, pitch)
        lit = canvas.hotspot(f"chip:{dollars}", area, partial(state.pick_chip, dollars), focusable=False)
        if dollars == table.stage.dollars:
            canvas.disc(x, y + 1, size + 13, None, "gold", 3)
        canvas.chips(dollars * 100, x, y - 3 * lit, size)
    if coppers:
        x = _TRAY.right - 4 - pitch / 2
        lit = canvas.hotspot("copper", Box.around(x, y, pitch, pitch), state.toggle_copper, focusable=False)
        if state.copper:
            canvas.disc(x, y, size + 13, None, "gold", 3)
        canvas.copper(x, y - 3 * lit, size - 6)
        canvas.text("key C", x, y + 44, 17, "muted", "centre")


def _draw_buttons(canvas: WindowCanvas, table: "TableScreen") -> None:
    first, *rest = table.picture.scene.offers() or table.stage.options.offers
    rest = [offer for offer in rest if not offer.closed]
    half = _BUTTONS._replace(w=_BUTTONS.w / 2 - 5)
    box = half._replace(x=_BUTTONS.cx + 5)
    if len(rest) > 1:
        canvas.button("More", half, partial(table.open_menu, rest), "M")
    elif rest:
        canvas.button(rest[0].label, half, partial(table.take_offer, rest[0].verb), rest[0].key)
    elif table.box.spots and not (first.needs_bet or table.stage.options.locked):
        # Where a deal needs no bet, Enter does not repeat one.
        nothing = table.stage.playing or not table.app.session.seat.decided
        canvas.button("Again", half, table.repeat_bets, "Space", off=nothing)
    else:
        box = _BUTTONS
    key = f"in {table.clock.left(first)} s" if first.timer else "Enter"
    if first.deliberate:
        canvas.button(first.label, box, partial(table.take_offer, first.verb), first.key)
    else:
        canvas.button(first.label, box, table.enter, key, True, bool(first.closed) or table.stage.playing)


def _draw_demo(canvas: WindowCanvas, table: "TableScreen", box: Box) -> None:
    canvas.panel(box, "gold", None, 8)
    name = "Peekaboo" if table.app.modes.peekaboo else "Demo"
    canvas.text(name, box.x + 14, box.cy, 25, "rail", face="title", bold=True)
    canvas.text(f"{table.demo.rounds:,} played", box.right - 14, box.cy, 19, "rail", "right")
    whose = "this table's own checks" if table.stage.view.purses else "your pot"
    ending = "F2 takes over" if table.app.modes.demo else "It stops after this round"
    room = _BUTTONS.right - _TRAY.x - 10
    canvas.text(
        f"The computer is playing with {whose}. {ending}.", _TRAY.x + 10, DESK.y + 27, 21, "gold", fit=room
    )
    canvas.paragraph(table.demo.reason, Box(_TRAY.x + 10, DESK.y + 47, room, 62), 21)
