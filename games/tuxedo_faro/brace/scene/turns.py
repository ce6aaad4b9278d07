"""The deck's turns in a strip: the two ranks, how the player's bets fared, and what was noticed."""

from functools import partial

from tuxedo.kit import RANKS
from tuxedo.window.kit import Box, Canvas, Ink, Stage
from tuxedo_faro import rules
from tuxedo_faro.brace import descriptions
from tuxedo_faro.brace.scene import signs
from tuxedo_faro.brace.state import DEN
from tuxedo_faro.sleights.context import JACK, TurnCards, dealt_turns

STRIP = Box(24, 656, 1026, 83)
_LABELS = 58
_CELL = (STRIP.w - _LABELS - 4) / rules.TURNS


def draw(canvas: Canvas, stage: Stage) -> None:
    view = stage.view
    # While a move plays back, the cards run ahead of the state.
    dealt = dealt_turns(view.seen)[: len(view.state.gains)]
    canvas.still(STRIP, (dealt, view.state), partial(_draw_afresh, canvas, stage, dealt))


def _draw_afresh(canvas: Canvas, stage: Stage, dealt: list[TurnCards]) -> None:
    state = stage.view.state
    labels = ("loses", "wins", "you", "seen")[: 3 + (stage.view.table.id == DEN)]
    lines = [STRIP.y + 3 + (row + 0.5) * (STRIP.h - 6) / len(labels) for row in range(len(labels))]
    canvas.panel(STRIP, "rail", "dim_gold", 8)
    for label, y in zip(labels, lines, strict=True):
        canvas.text(label, STRIP.x + _LABELS - 3, y, 17, "muted", "right")
    for index in range(rules.TURNS):
        cell = Box(STRIP.x + _LABELS + index * _CELL, STRIP.y + 2, _CELL, STRIP.h - 4)
        canvas.rule(cell._replace(w=1), "faint")
        if index >= len(dealt):
            continue
        turn, gain = dealt[index], state.gains[index]
        said = f"Turn {index + 1}", descriptions.turn_in_words(state, index + 1, turn)
        canvas.hotspot(said[0], cell, partial(stage.say, *said), focusable=False, label=". ".join(said))
        if turn.is_split:
            canvas.panel(Box(cell.x + 3, cell.y, cell.w - 5, lines[1] - cell.y + 11), "ivory", None, 5)
        for card, y in zip((turn.loser, turn.winner), lines, strict=False):
            court = card.rank >= JACK
            ink: Ink = "rail" if turn.is_split else "gold" if court else "ivory"
            canvas.text(RANKS[card.rank - 1], cell.cx, y, 20, ink, "centre", bold=court)
        if gain:
            sign, ink = ("+", "win") if gain > 0 else ("–", "lose")
            canvas.text(sign, cell.cx, lines[2], 22, ink, "centre", bold=True)
        signs.draw_marks(canvas, descriptions.marks(state, index + 1), cell.cx, lines[-1], cell.w)
