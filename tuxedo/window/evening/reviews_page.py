"""The reviews that are kept, to open one again."""

from collections.abc import Callable, Mapping
from functools import partial

from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import WIDTH, Box
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame
from tuxedo.window.screens.screen import Screen

_LIST, _ROWS = Box(24, 150, WIDTH - 48, 690), 10
_INTRODUCTION = "Choose an evening to see your last review of it. The latest is first."


class ReviewsPage(Screen):
    def __init__(self, names: Mapping[str, str], reopen: Callable[[str], None]) -> None:
        """`names` are by id. Each is numbered, since two files may give their evenings the same name."""
        self._buttons = {
            f"{at}. {name}": partial(reopen, it) for at, (it, name) in enumerate(names.items(), 1)
        }
        super().__init__(Target("button", next(iter(self._buttons))))

    def press(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self.hotspots.move_focus_across(1 if key.name == "right" else -1)
        return key.name in ("left", "right")

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(ReviewsPage, partial(frame.draw_page, canvas, "Your reviews"))
        canvas.text(_INTRODUCTION, WIDTH / 2, 106, 24, align="centre")
        columns = -(-len(self._buttons) // _ROWS)
        wide, high = _LIST.w / max(columns, 3), _LIST.h / _ROWS
        for index, (label, press) in enumerate(self._buttons.items()):
            column, row = divmod(index, _ROWS)
            x = _LIST.cx + (column - columns / 2) * wide
            canvas.button(label, Box(x, _LIST.y + row * high, wide, high).inset(6), press)
