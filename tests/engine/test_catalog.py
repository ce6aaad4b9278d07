from importlib.metadata import EntryPoint

import pytest

from tuxedo.engine.catalog import Catalog

OURS = [listing for listing in Catalog().listings() if listing.game.id != "war"]


@pytest.mark.parametrize("table", [listing.table.id for listing in OURS])
def test_finding_one_of_our_tables_loads_only_its_game(table, monkeypatch):
    loaded, load = [], EntryPoint.load
    monkeypatch.setattr(EntryPoint, "load", lambda entry: loaded.append(entry.name) or load(entry))
    assert Catalog().find(table).table.id == table
    assert len(loaded) == 1
