"""Draws a table, layer by layer, around whatever scene its game brings."""

from collections.abc import Callable, Mapping
from functools import partial

from tuxedo.art.palette import Ink
from tuxedo.kit import money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.play.controller import TableController
from tuxedo.window.play.results import Result
from tuxedo.window.screens import frame
from tuxedo.window.table import betting_bar, odds_panel
from tuxedo.window.table.effects import Effects
from tuxedo.window.table.pieces import Pieces
from tuxedo.window.table.scene import Scene


def draw(
    window: WindowCanvas,
    canvas: WindowCanvas,
    table: TableController,
    scene: Scene,
    effects: Effects,
    extra: Callable[[Mapping[str, Box]], None] = lambda spots: None,
) -> None:
    """`canvas` is the felt's, which may be only part of the `window`. `extra` draws among the chips."""
    pieces = draw_felt(canvas, table, scene, effects, extra)
    betting_bar.draw(window, table, scene)
    effects.draw(canvas, pieces)
    effects.draw_trophy(window)


def draw_felt(
    canvas: WindowCanvas,
    table: TableController,
    scene: Scene,
    effects: Effects,
    extra: Callable[[Mapping[str, Box]], None] = lambda spots: None,
    make_pieces: Callable[..., Pieces] = Pieces,
) -> Pieces:
    """All that lies on the felt. Gives the pieces, for the effects to be drawn with."""
    stage, odds = table.stage, table.odds
    beat = None if table.modes.settings.reduced_motion else table.playback.beat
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
    pieces = make_pieces(canvas, scene, boxes, beat, table.playback.progress)
    result, squeeze = table.playback.result, table.playback.squeeze
    if scene.clears_results and not stage.playing:
        result = None
    if stage.odds_shown and scene.aside:
        shown = odds.latest, odds.current, odds.page
        canvas.still(scene.aside, shown, partial(odds_panel.draw_panel, canvas, odds, scene.aside))
    pieces.draw_shoe(table.peek)
    pieces.draw_piles(result, squeezing=squeeze is not None)
    extra(boxes)
    pieces.draw_stakes(effects.in_the_air)
    if stage.odds_shown and not scene.aside:
        odds_panel.draw_on_spots(canvas, odds, boxes, stage.occupied())
    if result:
        _draw_plaque(canvas, result, scene.plaque, stage.options.unit)
        if (occasion := effects.ceremony.occasion) and not occasion.grave:
            effects.ceremony.draw_lamps(canvas, scene.plaque)
    scene.draw_over(canvas)
    effects.chip_drag.draw(canvas, table, scene, boxes, pieces)
    if squeeze:
        pieces.draw_squeezed(squeeze)
    return pieces


def draw_backdrop(
    window: WindowCanvas, canvas: WindowCanvas, table: TableController, scene: Scene, title: str
) -> None:
    def draw_afresh() -> None:
        window.felt(table.snapshot.game.felt)
        scene.draw_felt(canvas)
        betting_bar.draw_cloth(window)
        frame.draw_rails(window, title)

    window.behind((scene, table.stage.view.rules), draw_afresh)


def _draw_plaque(canvas: WindowCanvas, result: Result, box: Box, unit: str) -> None:
    """A round's result on the felt: what happened, and what it came to."""
    gain, words = result.gain, result.ceremony.name if result.ceremony else result.headline
    ink: Ink = "ivory" if not gain else "win" if gain > 0 else "lose"
    figure = "" if gain is None else money(gain, unit, signed=True) if gain else "no change"
    won = (gain or 0) > 0
    canvas.panel(box, "rail", "gold" if won else "dim_gold", min(box.h / 2, 24), 3 if won else 1.5, 0.94)
    size, room = min(32, box.h * 0.55), box.w - 44
    if box.h >= 84 and figure:
        canvas.text(words, box.cx, box.cy - 18, 28, "gold", "centre", "title", True, room)
        canvas.text(figure, box.cx, box.cy + 19, size, ink, "centre", bold=True, fit=room)
        return
    if figure:
        room -= canvas.text(figure, box.right - 22, box.cy, size, ink, "right", bold=True, fit=room / 2) + 18
    canvas.text(words, box.x + 22 + room / 2, box.cy, size * 0.92, "gold", "centre", "title", True, room)
