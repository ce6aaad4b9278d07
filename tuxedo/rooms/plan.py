"""What a host asks for when they open a room."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict

from tuxedo.engine.catalog import Catalog, Listing
from tuxedo.evenings import files, programme
from tuxedo.kit import Refusal, listed
from tuxedo.kit.cents import DOLLAR

USUAL_PURSE = 1_000 * DOLLAR
MOST_PURSE = 1_000_000 * DOLLAR
MOST_ROUNDS = 1_000


class Plan(BaseModel):
    """A room that was never closed opens again if it is asked for with an equal plan."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    table: str = ""
    """Left empty, it is the first that can seat a company."""
    rules: dict[str, Any] = {}
    purse: int = USUAL_PURSE
    """In cents, what each guest starts with."""
    rounds: int = 0
    """The length of a tournament. With 0, guests play for as long as they like."""
    seed: int | None = None
    deal: tuple[str, ...] = ()
    evening: dict[str, Any] | None = None
    """For a class, in place of a table: the evening, as its file would have it."""
    next_evenings: tuple[dict[str, Any], ...] = ()
    """Those that the same class plays afterwards."""


def tables_for_a_room(catalog: Catalog) -> list[Listing]:
    return [listing for listing in catalog.listings() if listing.game.seats > 1]


def find_table(catalog: Catalog, name: str) -> Listing:
    listing = catalog.find(name)
    if listing.game.seats == 1:
        others = listed(it.table.id for it in tables_for_a_room(catalog))
        raise Refusal(f"{listing.table.name} seats only one person. A room can play {others}.")
    return listing


def for_a_class(which: str, catalog: Catalog) -> dict[str, Any]:
    """`Plan.evening`, from what `--evening` names."""
    evening = programme.find(which, catalog, solve=True)
    # A date's own cards are kept for each player's scored attempt at it.
    return files.to_document(replace(evening, seed=None) if evening.night else evening)
