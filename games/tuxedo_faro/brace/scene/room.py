"""The back room and its people. They react only to what anyone can see, so no face gives a cheat away."""

from collections.abc import Mapping
from functools import partial

from tuxedo.kit import Capital, joined
from tuxedo.window.kit import Box, Canvas, Ink, Mood, Stage
from tuxedo_faro.brace.scene import signs
from tuxedo_faro.brace.scene.places import CLOTH, SEATS, TABLE_EDGE, TOOLS, TRAY
from tuxedo_faro.brace.verdict import CHALLENGE
from tuxedo_faro.sleights import people

_HEIGHT = 198
_HANDS = 10 / 76
"""The share of a figure's height that lies on the table."""
_STRANGERS = dict(zip(("drover", "singer"), people.STRANGERS, strict=True))
_HALVES = Box(TOOLS.right + 2, 78, TRAY.x - TOOLS.right - 4, 230), Box(TRAY.right + 2, 78, 452, 230)
_FAR = 4000


def draw_room(canvas: Canvas) -> None:
    """Bare boards everywhere but on the cloth, where the felt shows."""
    wide = Box(-_FAR, -_FAR, 2 * _FAR, _FAR + CLOTH.y)
    beside = CLOTH._replace(x=-_FAR, w=_FAR + CLOTH.x), CLOTH._replace(x=CLOTH.right, w=_FAR)
    for boards in (wide, wide._replace(y=CLOTH.bottom), *(side.inset(-1) for side in beside)):
        canvas.rule(boards, "wood")
    draw_wall(canvas, Box(-400, 74, 2400, TABLE_EDGE - 74), tuple(SEATS.values()))
    canvas.panel(CLOTH.inset(-2), None, "copper", 4, 3)
    canvas.panel(TRAY, "rail", "copper", 14, 2)


def draw_wall(canvas: Canvas, wall: Box, lit: tuple[float, ...]) -> None:
    """Upright planks, with lamplight behind each person, down to the edge of the table."""
    copper, dark = canvas.colour("copper"), canvas.colour("shadow")
    glow = "".join(
        f'<stop offset="{at}" stop-color="{copper}" stop-opacity="{0.55 * (1 - at)}"/>' for at in (0, 1)
    )
    planks = "".join(f"M{x},0V{wall.h}" for x in range(36, int(wall.w), 72))
    drawn = f'<path d="M0,0H{wall.w}V{wall.h}H0Z" fill="{canvas.colour("wood")}"/>'
    for index, x in enumerate(lit):
        where = f'cx="{x - wall.x}" cy="{wall.h * 0.6}" r="{wall.h}"'
        drawn += (
            f'<radialGradient id="lamp{index}" gradientUnits="userSpaceOnUse" {where}>{glow}</radialGradient>'
        )
        drawn += f'<circle {where} fill="url(#lamp{index})"/>'
    canvas.shape(wall, f'{drawn}<path d="{planks}" stroke="{dark}" stroke-width="3" opacity=".35"/>')
    canvas.rule(wall._replace(y=wall.bottom - 1, h=5), "copper")


def seat(canvas: Canvas, who: str, mood: Mood, x: float, edge: float, height: float) -> None:
    canvas.figure(who, mood, x, edge + height * _HANDS, height)


def draw_people(canvas: Canvas, stage: Stage) -> None:
    state = stage.view.state
    won = [] if stage.playing else people.strangers_won(state.signs, len(state.gains))
    results = dict(zip(_STRANGERS, won, strict=False))
    now = moods(stage, results)
    for half in _HALVES:
        canvas.still(half, (now, results), partial(_draw_half, canvas, half, now, results))


def moods(stage: Stage, results: Mapping[str, bool]) -> dict[str, Mood]:
    if stage.playing and CHALLENGE in stage.said:
        return dict.fromkeys(SEATS, "startled")
    marks = signs.on_show(stage)
    now: dict[str, Mood] = dict.fromkeys(
        SEATS, "distracted" if {"noise", "bet moved"} & set(marks) else "calm"
    )
    now["dealer"] = "peering" if marks else "calm"
    for who, won in results.items():
        now[who] = "pleased" if won else "sore"
    return now


def _draw_half(canvas: Canvas, half: Box, now: Mapping[str, Mood], results: Mapping[str, bool]) -> None:
    for who, x in SEATS.items():
        if half.contains((x, half.cy)):
            seat(canvas, who, now[who], x, TABLE_EDGE, _HEIGHT)
            name = joined([Capital(_STRANGERS.get(who, f"the {who}"))])
            ink: Ink = "muted"
            if who in results:
                name, ink = (name + " wins", "win") if results[who] else (name + " loses", "lose")
            if who != "casekeeper":  # His name is on his beads.
                canvas.text(name, x, 291, 24, ink, "centre", bold=who in results, fit=214)


def draw_speech(canvas: Canvas, words: str, bubble: Box, speaker: float, size: float) -> None:
    """A bubble under someone, with its tail at `speaker`."""
    canvas.panel(bubble, "ivory", None, bubble.h / 2)
    tail = f'<path d="M0,18L12,0L24,18Z" fill="{canvas.colour("ivory")}"/>'
    canvas.shape(Box(speaker - 12, bubble.y - 16, 24, 18), tail)
    canvas.text(words, bubble.cx, bubble.cy, size, "black", "centre", fit=bubble.w - 36)
