"""The start-up show: a chorus line of cards dances the can-can under the bow tie."""

import math
from functools import partial

from tuxedo.kit import parse_card
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import WIDTH, Box, Place, between, eased
from tuxedo.window.screens.frame import WORDMARK
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.score import EIGHTH, SHOW_SECONDS
from tuxedo.window.sound.speaker import Speaker

_CURTAIN = "#4a1420"
_CHORUS = [parse_card(word) for word in ("10C", "JD", "QS", "KH", "AS", "KD", "QH", "JC", "10H")]
_BAR = 4 * EIGHTH
_CARD = 128


class OpeningShow(Screen):
    bare = True

    def __init__(self, speaker: Speaker, still: bool) -> None:
        super().__init__()
        self._speaker, self._still, self._clock = speaker, still, 0.0

    def update(self, seconds: float) -> bool:
        if seconds and not self._clock:
            self._speaker.play("can_can")
        self._clock += seconds
        if self._clock > SHOW_SECONDS + 0.4:
            self.close()
        return not self._still

    def interrupt(self) -> bool:
        self.close()
        return True

    def close(self) -> None:
        self._speaker.stop()
        super().close()

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(OpeningShow, partial(self._draw_set, canvas))
        bars = (SHOW_SECONDS if self._still else self._clock) / _BAR
        bounce = abs(math.sin(2 * math.pi * bars)) if bars < 16 else 0
        canvas.bow_tie(WIDTH / 2, between(60, 190, eased(bars)) - 8 * bounce, 280)
        widths = [canvas.measure(letter, 150, "title", bold=True) + 14 for letter in WORDMARK]
        x = (WIDTH - sum(widths)) / 2
        for index, (letter, width) in enumerate(zip(WORDMARK, widths, strict=True)):
            if (age := 2 * bars - 1 - index) > 0:  # One letter on each beat.
                y = 370 - 40 * (1 - eased(age * 2))
                canvas.text(letter, x + width / 2, y, 150, "gold", "centre", "title", bold=True)
            x += width
        if bars > 4:
            canvas.text("Five games, one pot, and honest odds", WIDTH / 2, 478, 32, align="centre")
        for index in range(len(_CHORUS)):
            self._draw_dancer(canvas, index, bars)

    def _draw_set(self, canvas: WindowCanvas) -> None:
        canvas.felt(_CURTAIN)
        canvas.rays(Box.around(WIDTH / 2, 370, 1560, 740), 60)
        canvas.panel(Box(24, 24, WIDTH - 48, 852), None, "gold", 4, 2)
        canvas.panel(Box(34, 34, WIDTH - 68, 832), None, "dim_gold", 2, 1)
        canvas.text("Press any key to begin", WIDTH / 2, 836, 22, "muted", "centre")

    def _draw_dancer(self, canvas: WindowCanvas, index: int, bars: float) -> None:
        """They file in face down, turn in a ripple, and kick left and right on the beat."""
        step = index - len(_CHORUS) // 2
        arrived = eased(bars / 2 - abs(step) * 0.12)
        kick = math.sin(2 * math.pi * bars) if bars < 16 else 0
        if 8 <= bars < 12:  # In the second strain, neighbours kick against each other.
            kick *= (-1) ** index
        turn = min(1, max(0, (bars - 3) * 2 - index * 0.25))
        place = Place(WIDTH / 2 + step * 158 * arrived + 10 * kick, 690 - 34 * abs(kick), _CARD, 13 * kick)
        canvas.moving_card(_CHORUS[index], place, _CARD, turn)
