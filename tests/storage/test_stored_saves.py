"""A save of every table, caught mid-round in format 1, which every later version must open."""

import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest

from support import CATALOG
from terminal import balances
from tuxedo.engine.catalog import DISTRIBUTION, GROUP
from tuxedo.engine.figures import cardcount
from tuxedo.kit import Move
from tuxedo.kit.events import Dealt, Drawn, Revealed

PINNED = tomllib.loads((Path(__file__).parent / "format-1" / "pinned.toml").read_text(encoding="utf-8"))


def facts(session):
    view = session.seat.view
    stakes = {
        " ".join(filter(None, (stake.purse, stake.spot, stake.pick, "copper" * stake.copper))): stake.cents
        for stake in view.stakes
    }
    purses = {"purses": dict(view.purses)} if view.purses else {}
    return {"pot": session.books.pot, "stakes": stakes, "count": cardcount(view) or ""} | purses


def shown(event):
    match event:
        case Dealt(_, card):
            return [card or "??"]
        case Revealed(_, cards):
            return cards
        case Drawn(number):
            return [number]
    return []


def test_no_built_in_table_lacks_a_stored_save():
    games = [entry.load() for entry in distribution(DISTRIBUTION).entry_points.select(group=GROUP)]
    assert {table.id for game in games for table in game.tables} <= PINNED.keys()


@pytest.mark.parametrize("table", PINNED)
def test_a_stored_save_opens_on_its_move_and_deals_the_same_cards(table, stored, opened):
    pinned = PINNED[table]
    assert stored(table).startswith("format = 1\n")
    session = opened(table)
    assert facts(session) == pinned["before"]

    events = session.play(Move(*pinned["move"].split(maxsplit=1))).events
    assert " ".join(str(item) for event in events for item in shown(event)) == pinned["shown"]
    assert facts(session) == pinned["after"]
    assert balances(session.books)
    assert session.notices == []


@pytest.mark.parametrize("table", [listing.table.id for listing in CATALOG.listings()])
def test_quitting_after_every_move_changes_nothing(table, opened):
    session = opened(table)
    for _ in range(12):
        session.play(session.advice(peekaboo=False).move)
        before = session.seat, session.books.pot, session.books.banks
        session.close()
        session = opened(table)
        assert (session.seat, session.books.pot, session.books.banks) == before
        assert session.notices == []
