"""The game master's table as a room's page shows it."""

from tuxedo.kit import Area, Layout, Section
from tuxedo_faro import areas, table
from tuxedo_faro.layout import FURTHER, UPPER
from tuxedo_faro.tabletop import descriptions, results, wagers
from tuxedo_faro.tabletop.state import TabletopView
from tuxedo_faro.tabletop.words import CHECK, in_checks

_ROW = 5.5


def layout(view: TabletopView) -> Layout:
    if view.state.phase == "seating":
        return Layout(notes=(), sheets=(_company(view),))
    if view.state.phase == "results":
        return Layout(areas.HANDS, notes=(), sheets=_reckoning(view))
    left = view.counts() if descriptions.shows_tabs(view) else ()
    return Layout(areas.HANDS, (*areas.horseshoe(left), *_further(view)), notes=_notes(view))


def _further(view: TabletopView) -> list[Area]:
    """A low row for each kind, under the horseshoe, whose cards would otherwise shrink to make room."""
    rows = [list(FURTHER[family]) for family in view.rules.further_spots if family in FURTHER]
    rows += [[UPPER.name]] * (UPPER.name in view.rules.further_spots)
    top = max(area.y + area.high for area in areas.horseshoe())
    wide = max(area.x + area.wide for area in areas.horseshoe())
    laid = (Area.row(dict.fromkeys(row, ""), top + _ROW * down, _ROW, wide) for down, row in enumerate(rows))
    return [area for row in laid for area in row]


def _notes(view: TabletopView) -> tuple[str, ...]:
    """A phone has room for a line or two, so the most pressing come first."""
    state = view.state
    if state.phase != "betting":
        return ()
    beside = (wagers.in_words(view, wager) for wager in state.wagers)
    lines = (
        state.reading,
        *beside,
        table.next_turn(view),
        *descriptions.room_notes(view),
        *descriptions.tally(view),
    )
    if view.viewer in view.players:
        return lines
    return " ".join(lines), *descriptions.cases(view)  # The shared screen is wide, and cannot scroll.


def _company(view: TabletopView) -> Section:
    seated = (f"{one.name} has {one.gambling}." for one in view.state.characters)
    return Section("Who sits in?", (f"{descriptions.terms(view)}.", *seated))


def _reckoning(view: TabletopView) -> tuple[Section, ...]:
    rows = [("Character", "Ends with", "Result")]
    for one, start, end, outcome, also in results.sheets(view):
        result = " ".join(f"{line}." for line in (outcome, *also))
        rows.append((one.name, f"{in_checks(end)}, from {start // CHECK}", result))
    sheet = Section("The reckoning", tuple(descriptions.tally(view)), tuple(rows))
    if not view.state.secrets.revealed:
        return (sheet,)
    return sheet, Section("What the dealer did", descriptions.dealers_secrets(view.state))
