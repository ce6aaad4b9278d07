"""The game master's desk: every tool on one board, beside the reward table."""

from functools import partial

from tuxedo.window.kit import Box, Canvas, Key, Stage
from tuxedo_faro.sleights.scene import BOARD
from tuxedo_faro.tabletop import descriptions, results
from tuxedo_faro.tabletop.master.groups import GROUPS
from tuxedo_faro.tabletop.scene.boards import draw_heading

KEY = "W"
VERBS = {"fine": "F", "give": "G", "transfer": "M", "undo": "U", "end": "E", "page": "P"}
VERBS |= {"seat": "S", "unseat": "R", "leave": "V", "limits": "T", "lookout": "L", "reward": "B"}
VERBS |= {"prepare": "D", "deck": "N", "rig": "O", "reveal": "H"}
"""Each with its key at the desk."""


class Desk:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.is_open = False

    def open(self) -> None:
        self.is_open = True

    def close(self) -> None:
        self.is_open = False

    def press(self, key: Key) -> bool:
        """No letter or digit gets past it to the layout."""
        offered = {VERBS.get(offer.verb): offer.verb for offer in self._stage.options.offers}
        if key.name in ("escape", KEY):
            self.close()
        elif key.name in offered:
            self._use(offered[key.name])
        else:
            return key.name != "enter"
        return True

    def draw_button(self, canvas: Canvas, box: Box) -> None:
        canvas.button("Game master", box, self.open, KEY)

    def draw(self, canvas: Canvas) -> None:
        view = self._stage.view
        draw_heading(canvas, "The game master's desk", f"{descriptions.terms(view)}.")
        offers = {offer.verb: offer for offer in self._stage.options.offers}
        rewarded = view.rules.stakes == "high-stakes"
        for column, (title, verbs) in enumerate(GROUPS.items()):
            x = BOARD.x + 24 + column * 312 + 296 * (not rewarded)
            canvas.text(title, x + 150, BOARD.y + 150, 26, "gold", "centre", "title")
            for row, verb in enumerate(verb for verb in verbs if verb in offers):
                box = Box(x, BOARD.y + 180 + row * 74, 300, 58)
                canvas.button(offers[verb].label, box, partial(self._use, verb), VERBS[verb])
        if rewarded:
            self._draw_rewards(canvas, Box(BOARD.right - 608, BOARD.y + 124, 588, BOARD.h - 144))
        canvas.button("To the table", Box(BOARD.x + 20, BOARD.y + 18, 250, 46), self.close, "Esc")

    def _draw_rewards(self, canvas: Canvas, box: Box) -> None:
        view = self._stage.view
        room = canvas.board(box, "Rewards, by checks")
        rows = results.reward_table(view.state.house, view.rules)
        pitch = min(56, room.h / len(rows))
        for index, (checks, reward) in enumerate(rows):
            y = room.y + index * pitch
            canvas.text(checks, room.x + 96, y + 11, 20, "gold", "right", fit=100)
            canvas.paragraph(reward, Box(room.x + 110, y, room.w - 102, pitch), 18)

    def _use(self, verb: str) -> None:
        self.close()
        self._stage.offer(verb)
