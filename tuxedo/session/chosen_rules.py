"""The house rules that the player asks for at each table. A deck in play may still be keeping to others."""

from collections.abc import Callable, Mapping
from typing import Any

from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import HouseRules, Refusal, Table, quoted
from tuxedo.storage.settings import Preferences, plain_key

_TABLES_CHECKED = 100


class ChosenRules:
    """A table's preset, then the saved settings, then this run's `--rule`."""

    def __init__(self, preferences: Preferences, tell: Callable[[str], None]) -> None:
        self._preferences, self._tell = preferences, tell
        self._this_run: dict[str, Mapping[str, Any]] = {}
        self._known: dict[str, HouseRules] = {}
        self._told: set[str] = set()

    def check(self, catalog: Catalog) -> None:
        """Tell of every rule that a person has written in the settings to no effect."""
        for name in list(self._preferences.now.rules)[:_TABLES_CHECKED]:
            if listing := catalog.get(name):
                self._saved(listing.table)
            else:
                self._complain(f"There is no table {quoted(name)}, so its house rules do nothing.", name)

    def at(self, table: Table) -> HouseRules:
        if table.id not in self._known:
            changes = self._saved(table) | dict(self._this_run.get(table.id, {}))
            self._known[table.id] = house_rules.changed(table, changes)
        return self._known[table.id]

    def for_this_run(self, table: Table, changes: Mapping[str, Any]) -> None:
        house_rules.changed(table, changes)
        self._this_run[table.id] = changes
        self._known.pop(table.id, None)

    def for_good(self, table: Table, name: str, value: object) -> None:
        house_rules.changed(table, dict(self.at(table)) | {name: value})
        self._tell(self._preferences.change_rule(table.id, name, value))
        this_run = self._this_run.get(table.id, {})
        self._this_run[table.id] = {other: this_run[other] for other in this_run if other != name}
        self._known.pop(table.id, None)

    def _saved(self, table: Table) -> dict[str, Any]:
        kept: dict[str, Any] = {}
        names = {switch.name for switch in house_rules.switches(table)}
        for written, value in self._preferences.now.rules.get(table.id, {}).items():
            name = written if written in names else plain_key(written)
            if name in kept:
                self._complain(
                    f"The house rule {name} is given twice, so the later one is used.", table.id, name
                )
            try:
                house_rules.changed(table, kept | {name: value})
                kept[name] = value
            except Refusal as refusal:
                self._complain(f"A setting falls back to its default. {refusal}", table.id, written)
        return kept

    def _complain(self, trouble: str, *keys: str) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._tell(f"Line {self._preferences.line_of('rules', *keys)} of the settings: {trouble}")
