"""The window draws its first picture from a save that it has only read, and then takes the lock."""

from contextlib import closing

import pytest

from support import play
from terminal import files, script
from tuxedo.engine.catalog import Catalog
from tuxedo.session.session import Session
from tuxedo.session.start_options import StartOptions
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import SaveError, Store


@pytest.fixture
def looking(evening, opened, paths):
    """About to open keno, which it has played before, though faro was the last."""
    for table in ("keno", "faro"):
        opened(table).close()
    with closing(Session(Catalog(), Preferences(None), Store(paths), None, StartOptions("keno"))) as session:
        yield session


def test_nothing_is_written_until_the_claim_which_notes_the_table(save, looking):
    before = files(save.parent)
    looking.look_in()
    assert (looking.seat.view.table.id, looking.books.pot, files(save.parent)) == ("keno", 4875_00, before)
    looking.claim()
    assert 'table = "keno"' in save.read_text()
    assert "Another Tuxedo" in script().err


@pytest.mark.parametrize("step", [Session.claim, lambda session: play(session, "buy 1")])
def test_a_second_copy_can_neither_claim_nor_move(step, save, opened, looking):
    opened("faro")
    before = files(save.parent)
    looking.look_in()
    with pytest.raises(SaveError, match="Another Tuxedo"):
        step(looking)
    assert files(save.parent) == before


def test_a_move_made_elsewhere_before_the_claim_is_kept(opened, looking):
    looking.look_in()
    with closing(opened("faro")) as other:
        play(other, "buy 10")
    looking.claim()
    play(looking, "buy 1")
    assert looking.books.pot == 4886_00


def test_a_save_that_needs_mending_is_locked_at_once(edit, looking):
    edit("^pot = .*", "pot = 7")
    looking.look_in()
    assert "Another Tuxedo" in script().err
