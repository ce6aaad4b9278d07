"""What the Cup's page tells of each match. It needs the solver, so it is worked out in the background."""

from importlib import import_module
from typing import NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings.cup.cups import solve
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.rivals import Rival, rivals


class Billing(NamedTuple):
    match: Evening
    rival: Rival
    habit: str
    offered: dict[str, str]
    """Each favour on offer, with why it cannot be spent in this match, if it cannot."""


def of_cup(code: str, catalog: Catalog) -> tuple[Billing, ...]:
    from tuxedo.evenings.match.deals import table_of
    from tuxedo.evenings.match.policy import why_useless

    for module in ("art.portraits", "match.table"):  # Or the frames that first need them would wait.
        import_module(f"tuxedo.window.{module}")
    bill = []
    for match in solve(code, catalog):
        assert match.match
        rival, course = rivals()[match.match.rival], match.courses[0]
        offered = {name: why_useless(name, course) for name in match.match.offered}
        bill.append(Billing(match, rival, rival.habit(*table_of(course).sides), offered))
    return tuple(bill)
