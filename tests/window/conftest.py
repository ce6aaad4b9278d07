import pytest

from kept_art import shared_art  # noqa: F401 (a fixture)
from tools.driver import Driver
from tuxedo.web import addresses
from tuxedo.window.speech import voice
from tuxedo.window.table.screen import TableScreen

SMALL = (800, 450)


class Ear:
    """Stands in for the voice, and keeps what it is given."""

    def __init__(self):
        self.trouble, self.utterances = "", []

    def say(self, words, interrupt):
        self.utterances.append((words, interrupt))

    def take(self):
        """All that has been said since this was last asked."""
        heard, self.utterances = self.utterances, []
        return " ".join(words for words, _ in heard)


@pytest.fixture(autouse=True)
def ear(monkeypatch):
    """Always, so that a test which turns speech on never talks to a real screen reader."""
    ear = Ear()
    monkeypatch.setattr(voice, "the_voice", lambda: ear)
    return ear


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Always, so that a key pressed in the lobby never opens a room on a real network."""
    monkeypatch.setattr(addresses, "interfaces", list)


@pytest.fixture
def faults(faults, monkeypatch):
    """A crash in a game's scene, which the house would catch too, fails the test at once."""
    monkeypatch.setattr(TableScreen, "drop_scene", lambda screen, error: pytest.fail(repr(error)))
    return faults


@pytest.fixture
def opened():
    drivers = []
    yield drivers
    while drivers:
        drivers.pop().close()


@pytest.fixture
def sit(opened):
    """Open a window on a practice pot, closing the one before."""

    def sit(table="", deal="", size=SMALL, **settings):
        while opened:
            opened.pop().close()
        opened.append(Driver.practising(table, deal, size, **settings))
        return opened[-1]

    return sit


@pytest.fixture
def launch(opened, save):
    """Open a window on the test's save, closing the one before."""

    def launch(table="", show=False, **this_run):
        while opened:
            opened.pop().close()
        opened.append(Driver.saving(save, table, SMALL, show, **this_run))
        return opened[-1]

    return launch
