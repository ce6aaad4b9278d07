from importlib.metadata import EntryPoint

import pytest

from tuxedo.engine.catalog import Catalog


@pytest.mark.parametrize("table", ["baccarat", "rouge-et-noir", "faro", "keno", "acey-ducey", "banco"])
def test_finding_a_table_that_is_named_after_its_game_loads_only_that_game(table, monkeypatch):
    loaded, load = [], EntryPoint.load
    monkeypatch.setattr(EntryPoint, "load", lambda entry: loaded.append(entry.name) or load(entry))
    assert Catalog().find(table).table.id == table
    assert len(loaded) == 1


def test_every_table_is_found_by_a_catalog_that_has_loaded_nothing():
    tables = [listing.table for listing in Catalog().listings()]
    assert [Catalog().find(table.id).table for table in tables] == tables
