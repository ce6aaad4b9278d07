"""The house rules that the player asks for at each table. A deck in play may still be keeping to others."""

from collections.abc import Callable, Mapping
from typing import Any

from tuxedo.engine import house_rules
from tuxedo.kit import HouseRules, Refusal, Table
from tuxedo.storage.settings import Preferences


class ChosenRules:
    """A table's preset, then the saved settings, then this run's `--rule`."""

    def __init__(self, preferences: Preferences, tell: Callable[[str], None]) -> None:
        self._preferences, self._tell = preferences, tell
        self._this_run: dict[str, Mapping[str, Any]] = {}
        self._known: dict[str, HouseRules] = {}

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
        saved, this_run = self._preferences.now.rules, self._this_run.get(table.id, {})
        self._tell(
            self._preferences.change(rules=saved | {table.id: saved.get(table.id, {}) | {name: value}})
        )
        self._this_run[table.id] = {other: this_run[other] for other in this_run if other != name}
        self._known.pop(table.id, None)

    def _saved(self, table: Table) -> dict[str, Any]:
        kept: dict[str, Any] = {}
        for name, value in self._preferences.now.rules.get(table.id, {}).items():
            try:
                house_rules.changed(table, kept | {name: value})
                kept[name] = value
            except Refusal as refusal:
                self._tell(f"A setting falls back to its default. {refusal}")
        return kept
