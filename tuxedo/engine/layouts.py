"""A game's layout, made whole: what the game leaves out is laid out plainly from its spots."""

from collections.abc import Sequence
from contextlib import suppress

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.faults import guarded
from tuxedo.kit import Area, Layout, Refusal
from tuxedo.kit.messages import addressed

_FEW = 12


def layout_for(game: AnyGame, table: Snapshot) -> Layout:
    """A fault in the game's own leaves the plain one, so that its table can still be played."""
    with suppress(Refusal), guarded(game):
        return completed(game.layout(table.view), table)
    return completed(Layout(), table)


def completed(given: Layout, table: Snapshot) -> Layout:
    spots = {spot.name: spot for spot in table.options.spots}
    areas = [area for area in given.areas if area.spot in spots]
    placed, is_plain = {area.spot for area in areas}, not (areas or given.board)
    rest = [name for name, spot in spots.items() if name not in placed and (is_plain or not spot.closed)]
    notes = table.description if given.notes is None else addressed(tuple(given.notes), table.view.viewer)
    sheets = tuple(given.sheets) if table.options.locked else ()
    return given._replace(
        hands=addressed(tuple(given.hands), table.view.viewer),
        areas=() if sheets else (*areas, *_rows(rest, areas)),
        sheets=addressed(sheets, table.view.viewer),
        notes=tuple(filter(None, notes)),
    )


def _rows(spots: Sequence[str], above: Sequence[Area]) -> list[Area]:
    wide = max((area.x + area.wide for area in above), default=12)
    top = max((area.y + area.high for area in above), default=0)
    across = 2 if len(spots) == 4 else 3 if len(spots) <= _FEW else 6
    high = wide * (5 / 12 if len(spots) <= across and not above else 0.7 / across)
    rows = [spots[start : start + across] for start in range(0, len(spots), across)]
    return [
        area
        for down, row in enumerate(rows)
        for area in Area.row(dict.fromkeys(row, ""), top + down * high, high, wide)
    ]
