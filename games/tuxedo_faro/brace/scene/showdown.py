"""The end of a deck as a scene: the dealer caught, or insulted, or getting away with it."""

from tuxedo.window.kit import Box, Canvas, Mood
from tuxedo_faro.brace import review
from tuxedo_faro.brace.ending import Ending, Outcome, ending
from tuxedo_faro.brace.scene import room, signs
from tuxedo_faro.brace.scene.places import PAGE
from tuxedo_faro.brace.state import BraceView

_WALL = Box(PAGE.x + 3, PAGE.y + 3, PAGE.w - 6, 250)
_SEATS = {"drover": 190.0, "dealer": 690.0, "singer": 1150.0, "casekeeper": 1424.0}
_PROOFS = 945, 425
"""Where the first method that is exposed lies, and the second."""
_MOODS: dict[Outcome, tuple[Mood, Mood]] = {
    "caught": ("caught", "angry"),
    "insulted": ("angry", "angry"),
    "escaped": ("sly", "calm"),
    "honest": ("calm", "calm"),
}
"""The dealer's, and everyone else's."""


def draw(canvas: Canvas, view: BraceView) -> None:
    scene, told = ending(view.state), review.review(view)
    canvas.panel(PAGE, "panel", "gold", 4, 3)
    room.draw_wall(canvas, _WALL, (_SEATS["dealer"],))
    canvas.rule(_WALL._replace(y=_WALL.bottom + 4, h=44), "wood")
    for who, x in _SEATS.items():
        room.seat(canvas, who, _mood(who, scene), x, _WALL.bottom, 286 if who == "dealer" else 226)
    for name, x in zip(scene.exposed, _PROOFS, strict=False):
        signs.draw_example(canvas, name, x, _WALL.bottom - 56)
    wide = canvas.measure(scene.line, 28) + 60
    room.draw_speech(canvas, scene.line, Box.around(_SEATS["dealer"], 394, wide, 46), _SEATS["dealer"], 28)
    canvas.text(scene.action, PAGE.cx, 446, 27, align="centre", fit=1500)
    canvas.text(told.title, PAGE.cx, 492, 36, "gold", "centre", "title", fit=1500)
    canvas.text(told.verdict, PAGE.cx, 532, 26, align="centre", fit=1500)
    canvas.paragraph("\n".join(told.lessons), Box(PAGE.x + 36, 556, 1508, 128), 24, "gold", "centre")


def _mood(who: str, scene: Ending) -> Mood:
    dealer, others = _MOODS[scene.outcome]
    is_partner = ("casekeeper" if who == "casekeeper" else "cappers") in scene.exposed
    return dealer if who == "dealer" or is_partner else others
