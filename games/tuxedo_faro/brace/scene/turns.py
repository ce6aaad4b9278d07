"""The deck's turns in a row: the two ranks, how each player fared, and what was seen. Nothing is added up."""

from functools import partial

from tuxedo.kit import RANKS
from tuxedo.window.kit import Box, Canvas, Stage
from tuxedo_faro import rules
from tuxedo_faro.brace import descriptions
from tuxedo_faro.brace.scene import signs
from tuxedo_faro.brace.scene.places import TURNS
from tuxedo_faro.sleights import people
from tuxedo_faro.sleights.context import TurnCards, dealt_turns

_LABELS = 112
_CELL = (TURNS.w - _LABELS - 4) / rules.TURNS


def draw(canvas: Canvas, stage: Stage) -> None:
    view = stage.view
    # While a move plays back, the cards run ahead of the state.
    dealt = dealt_turns(view.seen)[: len(view.state.gains)]
    canvas.still(TURNS, (dealt, view.state), partial(_draw_afresh, canvas, stage, dealt))


def _draw_afresh(canvas: Canvas, stage: Stage, dealt: list[TurnCards]) -> None:
    state = stage.view.state
    labels = [
        "Loses",
        "Wins",
        "You",
        *["Seen"] * bool(state.known),
        *["Strangers"] * ("cappers" in state.met),
    ]
    pitch = (TURNS.h - 4) / len(labels)
    rows = {label: TURNS.y + 2 + (row + 0.5) * pitch for row, label in enumerate(labels)}
    size = min(pitch + 3, 34)
    canvas.panel(TURNS, "rail", "dim_gold", 8)
    for label, y in rows.items():
        canvas.text(label, TURNS.x + _LABELS - 8, y, 22, "muted", "right")
    for index in range(rules.TURNS):
        cell = Box(TURNS.x + _LABELS + index * _CELL, TURNS.y + 2, _CELL, TURNS.h - 4)
        canvas.rule(cell._replace(w=1), "faint")
        if index >= len(dealt):
            continue
        turn, gain = dealt[index], state.gains[index]
        said = f"Turn {index + 1}", descriptions.turn_in_words(state, index + 1, turn)
        canvas.hotspot(said[0], cell, partial(stage.say, *said), focusable=False, label=". ".join(said))
        for card, row in ((turn.loser, "Loses"), (turn.winner, "Wins")):
            canvas.text(RANKS[card.rank - 1], cell.cx, rows[row], size, align="centre")
        if gain:
            _draw_result(canvas, gain > 0, cell.cx, rows["You"], size)
        if marks := descriptions.marks(state, index + 1):
            signs.draw_marks(canvas, marks, cell.cx, rows["Seen"], cell.w - 2, size - 2)
        for side, won in zip((-13, 13), people.strangers_won(state.signs, index + 1), strict=False):
            _draw_result(canvas, won, cell.cx + side, rows["Strangers"], size)


def _draw_result(canvas: Canvas, won: bool, x: float, y: float, size: float) -> None:
    """A plus or a minus, bolder than any typeface has them."""
    canvas.rule(Box.around(x, y, size * 0.62, 4), "win" if won else "lose")
    if won:
        canvas.rule(Box.around(x, y, 4, size * 0.62), "win")
