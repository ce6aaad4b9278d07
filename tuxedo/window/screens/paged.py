"""A screen whose pages turn."""

from functools import partial

from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import WIDTH, Box
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.screen import Screen

_TURNS = {"left": -1, "up": -1, "pageup": -1, "right": 1, "down": 1, "pagedown": 1, "space": 1}


class Paged(Screen):
    page = 0
    pages = 1

    @property
    def page_label(self) -> str:
        return f"Page {self.page + 1} of {self.pages}"

    def draw_pager(self, canvas: WindowCanvas, onward: str = "Next") -> None:
        first, last = self.page == 0, self.page == self.pages - 1
        canvas.button("Back", Box(WIDTH / 2 - 370, 802, 270, 46), partial(self._turn, -1), "Left", off=first)
        canvas.text(self.page_label, WIDTH / 2, 825, 21, "muted", "centre")
        canvas.button(onward, Box(WIDTH / 2 + 100, 802, 270, 46), partial(self._turn, 1), "Right", off=last)

    def press(self, key: Key) -> bool:
        if key.name in _TURNS:
            self._turn(_TURNS[key.name])
        elif key.name == "enter" and not self.hotspots.focus:
            self.close()
        else:
            return False
        return True

    def _turn(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.pages - 1)
