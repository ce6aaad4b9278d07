"""A save of every table, caught mid-round in each format, which every later version must open."""

import shutil
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest

from support import CATALOG
from terminal import balances, tuxedo
from tuxedo.engine.catalog import DISTRIBUTION, GROUP
from tuxedo.engine.figures import cardcount
from tuxedo.kit import Move
from tuxedo.kit.events import Dealt, Drawn, Revealed
from tuxedo.storage import savefile
from tuxedo.storage.settings import Settings

RELEASE = Path(__file__).parent / "release-1.0"
FIRST_SAVED_IN = {
    version: tomllib.loads((RELEASE.parent / f"format-{version}" / "pinned.toml").read_text(encoding="utf-8"))
    for version in range(1, savefile.FORMAT + 1)
}
PINNED = {table: pinned for tables in FIRST_SAVED_IN.values() for table, pinned in tables.items()}
STORED = [
    (table, version)
    for first, tables in FIRST_SAVED_IN.items()
    for table in tables
    for version in range(first, savefile.FORMAT + 1)
]


def facts(session):
    table = session.snapshot
    stakes = {
        " ".join(filter(None, (stake.purse, stake.spot, stake.pick, "copper" * stake.copper))): stake.cents
        for stake in table.stakes
    }
    purses = {"purses": dict(table.purses)} if table.purses else {}
    return {"pot": session.books.pot, "stakes": stakes, "count": cardcount(table.view) or ""} | purses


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


@pytest.mark.parametrize(("table", "version"), STORED)
def test_a_stored_save_opens_on_its_move_and_deals_the_same_cards(table, version, stored, opened):
    pinned = PINNED[table]
    assert stored(table, version).startswith(f"format = {version}\n")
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
        before = session.host.table, session.books.pot, session.books.banks
        session.close()
        session = opened(table)
        assert (session.host.table, session.books.pot, session.books.banks) == before
        assert session.notices == []


@pytest.mark.parametrize(("table", "version"), [pair for pair in STORED if pair[1] < savefile.FORMAT])
def test_an_older_save_becomes_todays_with_the_same_table(table, version, stored, save, opened):
    stored(table)
    today = opened(table)
    today.close()
    old = savefile.decode(stored(table, version).encode()).books
    session = opened(table)
    assert (session.notices, session.books[:4]) == ([], old[:4])
    assert save.read_bytes().startswith(f"format = {savefile.FORMAT}\n".encode())
    assert session.host.table.position == today.host.table.position


def test_a_bet_made_through_an_offer_is_stored_as_its_slip(stored, opened):
    text, session = stored("slips", 2), opened("faro")
    [slip] = session.host.table.slips
    assert "slips" in text and session.notices == []
    assert (slip.offer.verb, slip.stakes) == ("call", session.host.table.view.stakes)


def figures(ledger):
    """Its lines, without the note on what luck means, whose wording may change."""
    return [line for line in ledger.splitlines() if not line.startswith("Luck is the net")]


def test_the_releases_save_history_and_settings_open_whole(paths, opened):
    for ending in ("", ".history", ".settings"):
        shutil.copyfile(RELEASE / f"save.toml{ending}", f"{paths.save}{ending}")
    for _ in ("as it was left", "once it has been opened"):
        for name, flags in (("ledger.txt", []), ("ledger.csv", ["--csv"])):
            done = tuxedo("ledger", *flags)
            assert (figures(done.out), done.err) == (figures((RELEASE / name).read_text("utf-8")), "")
        session = opened("faro")
        session.close()
        assert session.settings == Settings(
            sound=False,
            volume=4,
            speed=5,
            card_colour=2,
            four_colour=True,
            odds=True,
            visited=["faro", "keno"],
            rules={"faro": {"split": "all", "cat_hop": 2}},
        )
        assert session.notices == ["The new house rules will apply once this deck has ended."]
