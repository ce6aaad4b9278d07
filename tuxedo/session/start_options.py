"""What the command line asks of the first table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog, Listing
from tuxedo.engine.table_state import TableState
from tuxedo.kit import Refusal


class StartOptions(NamedTuple):
    table: str = ""
    deal: Sequence[str] = ()
    rules: Mapping[str, Any] = {}
    evening: str = ""
    """What `--evening` names, to be played in place of a table."""
    cup: str | None = None
    """What follows `--cup`, if that is given: a code, a grade or nothing."""

    @property
    def is_apart_from_the_pot(self) -> bool:
        return bool(self.evening) or self.cup is not None

    def check(self, catalog: Catalog) -> None:
        """Refuse what the table could not do or, with none named, what no table could."""
        if self.cup is not None and (self.evening or self.table or self.rules):
            raise Refusal(
                "The Cup chooses its own tables and rules, so leave out the table, --rule and --evening."
            )
        if self.evening and (self.table or self.rules):
            raise Refusal("An evening has its own tables and rules, so leave out the table and --rule.")
        if self.table:
            self._try(catalog.find(self.table))
        elif self.deal or self.rules:
            for listing in catalog.listings():
                with suppress(Refusal):
                    self._try(listing)
                    return
            raise Refusal("No table takes that --rule or --deal: name the table to hear why.")

    def _try(self, listing: Listing) -> None:
        rules = house_rules.changed(listing.table, self.rules)
        if self.deal:
            TableState.new(listing, rules, "trial", self.deal)
