"""The boards that cover the game master's table: seating, a stop in play, and the result sheets."""

from functools import partial

from tuxedo.kit import Move
from tuxedo.window.kit import Box, Canvas, Ink, Stage
from tuxedo_faro.sleights.scene import BOARD
from tuxedo_faro.tabletop import descriptions, results
from tuxedo_faro.tabletop.dice import Contest, Roll
from tuxedo_faro.tabletop.state import SEATS, Character, TabletopView
from tuxedo_faro.tabletop.words import CHECK, in_checks

_STOP = Box(77, 196, 920, 440)


def skill(character: Character) -> str:
    return f"Gambling {character.skill}" if character.sides else "Unskilled"


def draw_seating(canvas: Canvas, stage: Stage) -> None:
    view = stage.view
    draw_heading(
        canvas, "Who sits in?", f"{descriptions.terms(view)}." + " F10 changes these." * (not stage.audience)
    )
    characters = view.state.characters
    for seat, box in enumerate(_cards(SEATS, BOARD.bottom - 20)):
        if seat < len(characters):
            character = characters[seat]
            _draw_card(canvas, character, results.starting(character, view.rules), box)
            canvas.text(_abilities(character), box.x + 24, box.y + 138, 25, "muted", fit=box.w - 48)
            unseat = partial(stage.play, Move("unseat", character.name))
            canvas.button(f"Free seat {seat + 1}", Box(box.right - 214, box.bottom - 66, 190, 46), unseat)
        else:
            canvas.panel(box, None, "faint", 14)
            if seat == len(characters):
                add = partial(stage.offer, "seat")
                canvas.button("Add a character", Box.around(box.cx, box.cy, 330, 84), add, "S")


def draw_stop(canvas: Canvas, view: TabletopView) -> None:
    contest = view.state.contest
    box = _STOP if contest else Box.around(_STOP.cx, _STOP.cy, _STOP.w, 220)
    canvas.panel(box, "panel", "gold", 18, 3)
    told = descriptions.why_stopped(view.state)
    canvas.paragraph(told, Box(box.x + 40, box.y + 44, box.w - 80, 140), 46, "gold", "centre")
    if contest:
        _draw_contest(canvas, contest, Box(box.x + 40, box.y + 210, box.w - 80, 200))


def draw_results(canvas: Canvas, view: TabletopView) -> None:
    turn = zip(view.cards("loser"), view.cards("winner"), strict=False)
    lines = [f"On the last turn {loser.name} lost and {winner.name} won." for loser, winner in turn]
    lines += descriptions.tally(view)
    draw_heading(canvas, "The reckoning", " ".join(lines) or f"{descriptions.terms(view)}.")
    sheets, revealed = results.sheets(view), view.state.secrets.revealed
    bottom = BOARD.bottom - (50 if not revealed else 84 if len(sheets) > 3 else 170)
    for (character, start, end, outcome, also), box in zip(sheets, _cards(len(sheets), bottom), strict=True):
        _draw_card(canvas, character, end, box, f"from {start // CHECK}")
        roomy = box.h > 300
        y = box.y + (170 if roomy else 124)
        rest = Box(box.x + 24, y - 30, box.w - 48, 0)
        if canvas.measure(outcome, 30) > rest.w:  # The game master's own words may run long.
            also = (outcome, *also)
        else:
            ink: Ink = "win" if end > start else "lose" if end < start else "ivory"
            canvas.text(outcome, rest.x, y, 44 if roomy else 32, ink, fit=rest.w)
            rest = rest._replace(y=y + (44 if roomy else 20))
        more = "\n".join(f"{line}." for line in also)
        canvas.paragraph(more, rest._replace(h=box.bottom - rest.y - 6), 32 if roomy else 23)
    foot = Box(BOARD.x + 30, bottom + 8, BOARD.w - 60, BOARD.bottom - bottom - 16)
    if revealed:
        told = " ".join(("What the dealer did.", *descriptions.dealers_secrets(view.state)))
        canvas.paragraph(told, foot, 26, "gold", "centre")
    else:
        canvas.paragraph(descriptions.UNREVEALED, foot, 23, "muted", "centre")


def draw_heading(canvas: Canvas, title: str, line: str) -> None:
    canvas.panel(BOARD, "panel", "gold", 18, 2)
    canvas.text(title, BOARD.cx, BOARD.y + 42, 44, "gold", "centre", "title")
    canvas.text(line, BOARD.cx, BOARD.y + 92, 26, align="centre", fit=BOARD.w - 60)


def _cards(count: int, bottom: float) -> list[Box]:
    """Up to three in a row, in one or two rows."""
    top, rows = BOARD.y + 124, 1 + (count > 3)
    high = (bottom - top - 14 * (rows - 1)) / rows
    boxes = []
    for index in range(count):
        row, column = divmod(index, 3)
        x = BOARD.cx + (column - min(3, count - 3 * row) / 2) * 508 + 7
        boxes.append(Box(x, top + row * (high + 14), 494, high))
    return boxes


def _draw_card(canvas: Canvas, character: Character, cents: int, box: Box, since: str = "") -> None:
    canvas.panel(box, "rail", "dim_gold", 14)
    canvas.chips(cents, box.x + 60, box.y + 52, 76, character.colour)
    canvas.text(character.name, box.x + 112, box.y + 38, 40, fit=box.w - 130)
    line = f"{skill(character)}  ·  {in_checks(cents)} {since}"
    canvas.text(line, box.x + 112, box.y + 80, 26, "gold", fit=box.w - 130)


def _draw_contest(canvas: Canvas, contest: Contest, box: Box) -> None:
    canvas.text("against", box.cx, box.y + 92, 30, "muted", "centre")
    _draw_roll(canvas, contest.attempt, box.x + 180, box.y)
    if contest.against:
        _draw_roll(canvas, contest.against, box.right - 180, box.y)
    else:
        canvas.text(str(contest.target), box.right - 180, box.y + 92, 96, align="centre", bold=True)


def _draw_roll(canvas: Canvas, roll: Roll, x: float, y: float) -> None:
    canvas.text(roll.who or "The dealer", x, y + 14, 32, align="centre", fit=380)
    canvas.text(str(roll.total), x, y + 92, 96, align="centre", bold=True)
    canvas.text(roll.how, x, y + 164, 26, "muted", "centre", fit=380)


def _abilities(character: Character) -> str:
    if character.may_cheat:
        return f"Cheats, and knows {'every method' if character.knows_every_method else 'the boxes'}"
    if character.keeps_tabs:
        return "Every bet, and the tabs"
    return "Every bet, but no tabs" if character.sides else "Single ranks only"
