"""Draws a table, layer by layer, around whatever scene its game brings."""

from functools import partial

from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.play.controller import TableController
from tuxedo.window.screens import frame
from tuxedo.window.table import betting_bar, odds_panel
from tuxedo.window.table.effects import Effects
from tuxedo.window.table.pieces import Pieces
from tuxedo.window.table.scene import Scene


def draw(canvas: WindowCanvas, table: TableController, scene: Scene, effects: Effects) -> None:
    stage, odds = table.stage, table.odds
    beat = None if table.modes.settings.reduced_motion else table.playback.beat
    canvas.behind((scene, stage.view.rules), partial(_draw_backdrop, canvas, table, scene))
    scene.draw(canvas)
    spots = {spot.name: spot for spot in stage.options.spots}
    boxes = {name: box for name, box in scene.spots().items() if name in spots}
    for name, box in boxes.items():
        scene.draw_spot(canvas, spots[name], box, name == stage.pointed)
        if not stage.playing:  # Then a click could only finish the playback.
            lay, lift = partial(table.choose_spot, name), partial(table.take_back, name)
            radius = min(box.w, box.h) / 8
            canvas.hotspot(name, box, lay, lift, radius=radius, label=spots[name].label, role="spot")
    scene._draw_pager(canvas, boxes)
    pieces = Pieces(canvas, scene, boxes, beat.events if beat else [], table.playback.progress)
    if stage.odds_shown and scene.aside:
        shown = odds.latest, odds.current, odds.page
        canvas.still(scene.aside, shown, partial(odds_panel.draw_panel, canvas, odds, scene.aside))
    pieces.draw_shoe(table.peek)
    pieces.draw_piles()
    pieces.draw_stakes(effects.in_the_air)
    if stage.odds_shown and not scene.aside:
        odds_panel.draw_on_spots(canvas, odds, boxes, stage.occupied())
    scene.draw_over(canvas)
    betting_bar.draw(canvas, table, scene)
    effects.draw(canvas, pieces)


def _draw_backdrop(canvas: WindowCanvas, table: TableController, scene: Scene) -> None:
    game, name = table.seat.game, table.stage.view.table.name
    canvas.felt(game.felt)
    scene.draw_felt(canvas)
    betting_bar.draw_cloth(canvas)
    frame.draw_rails(canvas, game.name if game.joins or game.name == name else f"{game.name}  ·  {name}")
