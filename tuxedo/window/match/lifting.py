"""The Cup is lifted: it rises into the light, over the five rivals who were beaten for it."""

from collections.abc import Callable

from tuxedo.art.emblems import bow_tie_markup
from tuxedo.art.markup import faded, linear, path, placed, stroke
from tuxedo.art.palette import darker, lighter
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.cup.cups import Cups
from tuxedo.evenings.cup.draw import GRADES
from tuxedo.evenings.match.rivals import rivals
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening.celebration import PRIZE, Celebration, Guest, Occasion
from tuxedo.window.geometry import Box
from tuxedo.window.sound.speaker import Speaker


class LiftingPage(Celebration):
    def __init__(self, attempt: Attempt, pace: float, speaker: Speaker, go_on: Callable[[], None]) -> None:
        """`attempt` is the final."""
        draw, standing = attempt.match_moment.match.draw, Cups(attempt.session).standing
        beaten = [Guest(it.match.rival, rivals()[it.match.rival].title) for it in draw if it.match]
        terms = f"Grade {standing.grade} of {GRADES}, and five rivals beaten" if standing else ""
        occasion = Occasion("The Cup", "The Cup is yours", terms, beaten, attempt.unscored)
        super().__init__(occasion, pace, speaker, "The review", go_on)

    def _draw_prize(self, canvas: WindowCanvas, box: Box, opacity: float) -> None:
        canvas.shape(box, _trophy(canvas), opacity)


def _trophy(canvas: WindowCanvas) -> str:
    gold, rail = canvas.colour("gold"), canvas.colour("rail")
    edge, shine = darker(gold, 0.55), lighter(gold, 0.65)
    handles = "M-25,-35C-50,-42 -48,-8 -17,0M25,-35C50,-42 48,-8 17,0"
    bowl = "M-27,-42H27C27,-12 18,4 4,10C2,18 4,25 15,30H-15C-4,25 -2,18 -4,10C-18,4 -27,-12 -27,-42Z"
    body = (
        linear("metal", (-28, 0), (28, 0), darker(gold, 0.25), shine, gold, darker(gold, 0.2), edge)
        + stroke(handles, edge, 4.6)
        + stroke(handles, gold, 3)
        + path(bowl, "url(#metal)", edge)
        + path("M-30,-46H30V-41H-30ZM-8,10H8V13.5H-8Z", "url(#metal)", edge)
        + faded(stroke("M-20,-36Q-19,-16 -11,-4", shine, 1.6), 0.8)
        + placed(bow_tie_markup(edge), 0, -22, 0.24)
        + path("M-21,30H21L24,47H-24Z", rail, gold, 0.8)
        + path("M-12,35H12V42H-12Z", "url(#metal)")
    )
    return placed(body, PRIZE.w / 2, PRIZE.h / 2, PRIZE.w / 100)
