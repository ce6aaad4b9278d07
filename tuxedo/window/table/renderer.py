"""Draws a table, layer by layer, around whatever scene its game brings."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.faults import one_line
from tuxedo.window.drawing import frame
from tuxedo.window.drawing.geometry import FELT, Point
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.table import betting_bar
from tuxedo.window.table.pieces import Pieces
from tuxedo.window.table.scene import Scene

if TYPE_CHECKING:
    from tuxedo.window.table.screen import TableScreen


class Picture:
    def __init__(self, table: "TableScreen", game: AnyGame) -> None:
        self._table, self._game = table, game
        self.scene = Scene(table.stage)
        if game.scene:
            try:
                module, _, name = game.scene.partition(":")
                self.scene = getattr(import_module(module), name)(table.stage)
            except Exception as error:
                self._fall_back(error)

    def draw(self, canvas: WindowCanvas) -> None:
        try:
            self._draw(canvas)
        except Exception as error:
            if type(self.scene) is Scene:
                raise
            self._fall_back(error)
            self._draw(canvas)

    def chips_at(self, spot: str) -> Point:
        box = self.scene.spots().get(spot)
        return self.scene.chips_at(spot, box) if box else (FELT.cx, FELT.cy)

    def _fall_back(self, error: Exception) -> None:
        self.scene = Scene(self._table.stage)
        notice = f"{self._game.name} could not draw its own table, so it has a plain one ({one_line(error)})."
        self._table.app.session.notices.append(notice)

    def _draw(self, canvas: WindowCanvas) -> None:
        table, scene, stage = self._table, self.scene, self._table.stage
        app, beat = table.app, table.playback.beat
        pointed = app.hotspots.focus or app.hotspots.hover
        stage.pointed = pointed.removeprefix("spot:") if pointed.startswith("spot:") else ""
        stage.odds_shown = app.settings.odds
        stage.odds_remark = table.odds.sentence(stage.pointed) if stage.odds_shown else ""
        if app.settings.reduced_motion:
            beat = stage.drawing = None

        canvas.behind((scene, stage.view.rules), partial(self._draw_backdrop, canvas))
        scene.draw(canvas)
        spots = {spot.name: spot for spot in stage.options.spots}
        boxes = {name: box for name, box in scene.spots().items() if name in spots}
        for name, box in boxes.items():
            scene.draw_spot(canvas, spots[name], box, name == stage.pointed)
            if not stage.playing:  # Then a click could only finish the playback.
                lay, take_back = partial(self._choose, name), partial(table.take_back, name)
                canvas.hotspot(f"spot:{name}", box, lay, take_back, radius=min(box.w, box.h) / 8)
        pieces = Pieces(canvas, scene, boxes, beat.events if beat else [], table.playback.progress)
        if stage.odds_shown and scene.aside:
            canvas.still(scene.aside, table.odds.shown, partial(table.odds.draw_panel, canvas, scene.aside))
        pieces.draw_shoe(table.peek)
        pieces.draw_piles()
        pieces.draw_stakes(table.flourishes.in_the_air)
        if stage.odds_shown and not scene.aside:
            table.odds.draw_on_spots(canvas, boxes, stage.occupied())
        scene.draw_over(canvas)
        betting_bar.draw(canvas, table)
        table.flourishes.draw(canvas, pieces)

    def _choose(self, spot: str) -> None:
        """A spot that shares an offer's name, as a call does, is bet through that offer."""
        if any(offer.verb == spot for offer in self._table.stage.options.offers):
            self._table.take_offer(spot)
        else:
            self._table.box.lay(spot)

    def _draw_backdrop(self, canvas: WindowCanvas) -> None:
        game, table = self._game, self._table.stage.view.table
        canvas.felt(game.felt)
        self.scene.draw_felt(canvas)
        betting_bar.draw_cloth(canvas)
        frame.draw_rails(
            canvas, game.name if game.joins or game.name == table.name else f"{game.name}  ·  {table.name}"
        )
