"""Draws the bar under the felt: the croupier's line, the betting box, the count, chips and buttons."""

from functools import partial

from tuxedo.engine.figures import cardcount
from tuxedo.kit import POT, RANKS
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import BETTING_BAR as BAR
from tuxedo.window.geometry import WIDTH, Box
from tuxedo.window.play.bet_box import BetBox
from tuxedo.window.play.buttons import bet_buttons, buttons
from tuxedo.window.play.controller import TableController
from tuxedo.window.play.stage import Stage
from tuxedo.window.table.scene import Scene

_BOX = Box(574, BAR.y + 11, 286, 48)
_COUNT = Box(_BOX.x, _BOX.bottom + 3, _BOX.w, 54)
_TRAY = Box(872, BAR.y + 3, 428, 72)
_BET_BUTTONS = Box(_TRAY.x, _TRAY.bottom + 2, _TRAY.w, 35)
_BUTTONS = Box(1310, BAR.y + 22, 266, 74)


def draw_cloth(canvas: WindowCanvas) -> None:
    canvas.anchor("bottom")
    canvas.band(BAR, "rail", 1 if canvas.look.high_contrast else 0.9)
    canvas.band(Box(0, BAR.y, WIDTH, 1.5), "gold")
    canvas.anchor("middle")


def draw(canvas: WindowCanvas, table: TableController, scene: Scene) -> None:
    canvas.anchor("bottom")
    stage, takes_bets = table.stage, bool(table.box.spots and scene.spots() and not table.finale)
    headline, sentence, ink = table.words()
    counted = table.modes.settings.cardcount and stage.view.table.decks > 0 and not table.why_no_count
    room = 530 if takes_bets or table.demo.active or counted else 1200
    canvas.text(headline, 28, BAR.y + 26, 28, ink, face="title", fit=room)
    canvas.paragraph(sentence, Box(28, BAR.y + 47, room, 68), 21)
    area = _BOX if counted else _BOX._replace(y=BAR.cy - _BOX.h / 2)
    if counted:
        canvas.still(_COUNT, (stage.view.seen, stage.options.blind), partial(_draw_count, canvas, stage))
    if table.demo.active:
        _draw_demo(canvas, table, area)
    else:
        if takes_bets:
            _draw_box(canvas, table.box, area)
            shown = stage.dollars, table.box.chips, table.box.reversed, table.box.may_reverse
            canvas.still(_TRAY, shown, partial(_draw_tray, canvas, table.box, scene))
            tools = bet_buttons(table)
            canvas.still(_BET_BUTTONS.inset(-2), tools, partial(_draw_bet_buttons, canvas, table))
        if table.finale or not scene.has_buttons:
            _draw_buttons(canvas, table)
    canvas.anchor("middle")


def _draw_box(canvas: WindowCanvas, box: BetBox, area: Box) -> None:
    typing = box.typed or box.asking
    canvas.panel(area, "shadow", "ivory" if typing or box.aiming else "gold", 8)
    used = canvas.text(f"{box.typed}|" if typing else box.amount, area.right - 14, area.cy, 28, align="right")
    canvas.text(box.caption, area.x + 14, area.cy, 18, "muted", fit=area.w - used - 34)


def _draw_count(canvas: WindowCanvas, stage: Stage) -> None:
    if stage.options.blind:
        canvas.text("No count on this turn", _BOX.cx, BAR.y + 88, 19, "muted", "centre")
        return
    for index, (rank, count) in enumerate(zip(RANKS, cardcount(stage.view) or "", strict=True)):
        x = _BOX.x + (index + 0.5) * _BOX.w / len(RANKS)
        canvas.text(rank, x, BAR.y + 75, 17, "muted", "centre")
        canvas.text(count, x, BAR.y + 99, 20, "dim_gold" if count == "0" else "gold", "centre", fit=19)


def _draw_tray(canvas: WindowCanvas, box: BetBox, scene: Scene) -> None:
    pitch, y = (_TRAY.w - 8) / (len(box.chips) + box.may_reverse), _TRAY.cy
    size, chip = min(pitch - 9, 52), partial(canvas.hotspot, focusable=False, role="chip")
    for index, dollars in enumerate(box.chips):
        x = _TRAY.x + 4 + (index + 0.5) * pitch
        lit = chip(str(dollars), Box.around(x, y, pitch, pitch), partial(box.pick_chip, dollars))
        if dollars == scene.stage.dollars:
            canvas.disc(x, y + 1, size + 13, None, "gold", 3)
        canvas.chips(dollars * 100, x, y - 3 * lit, size)
    if box.may_reverse:
        x = _TRAY.right - 4 - pitch / 2
        lit = chip(box.reversal.word, Box.around(x, y, pitch, pitch), box.toggle_reversed)
        if box.reversed:
            canvas.disc(x, y, size + 13, None, "gold", 3)
        scene.draw_reversal(canvas, x, y - 3 * lit, size - 6)
        canvas.badge(box.reversal.key, x + size * 0.42, y + size * 0.4, 17, "ivory")


def _draw_bet_buttons(canvas: WindowCanvas, table: TableController) -> None:
    shown = bet_buttons(table)
    wants = [canvas.measure(f"{button.label} {button.key}", 20) + 18 for button in shown]
    x, room = _BET_BUTTONS.x, _BET_BUTTONS.w - 6 * (len(shown) - 1)
    for (label, key, does, _, off), want in zip(shown, wants, strict=True):
        box = _BET_BUTTONS._replace(x=x, w=room * want / sum(wants))
        # Those with a key stay out of the way of Tab, which is for the spots.
        press = partial(table.act, does)
        lit = canvas.hotspot(label, box, press, focusable=not key, radius=2, role="button", key=key)
        canvas.panel(box, "faint" if lit and not off else "rail", "faint" if off else "gold", 7)
        canvas.text(label, box.x + 10, box.cy, 20, "dim_gold" if off else "gold")
        canvas.text(key, box.right - 9, box.cy, 17, "muted", "right")
        x = box.right + 6


def _draw_buttons(canvas: WindowCanvas, table: TableController) -> None:
    shown = buttons(table)
    pitch = (_BUTTONS.w + 10) / len(shown)
    for index, (label, key, does, main, off) in enumerate(shown):
        box = _BUTTONS._replace(x=_BUTTONS.x + index * pitch, w=pitch - 10)
        canvas.button(label, box, partial(table.act, does), key, main, off)


def _draw_demo(canvas: WindowCanvas, table: TableController, box: Box) -> None:
    canvas.panel(box, "gold", None, 8)
    name = "Peekaboo" if table.modes.peekaboo else "Demo"
    canvas.text(name, box.x + 14, box.cy, 25, "rail", face="title", bold=True)
    canvas.text(f"{table.demo.rounds:,} played", box.right - 14, box.cy, 19, "rail", "right")
    whose = "your pot" if table.stage.options.purse == POT else "this table's own checks"
    ending = "F2 takes over" if table.modes.demo else "It stops after this round"
    room = Box(_TRAY.x + 10, BAR.y + 47, _BUTTONS.right - _TRAY.x - 10, 62)
    canvas.text(
        f"The computer is playing with {whose}. {ending}.", room.x, BAR.y + 27, 21, "gold", fit=room.w
    )
    canvas.paragraph(table.demo.reason, room, 21)
