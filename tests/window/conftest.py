import pytest

from tools.puppet import Puppet

SMALL = (800, 450)


@pytest.fixture
def opened():
    puppets = []
    yield puppets
    while puppets:
        puppets.pop().close()


@pytest.fixture
def sit(opened):
    """Open a window on a practice pot, closing the one before."""

    def sit(table="", deal="", size=SMALL, **settings):
        while opened:
            opened.pop().close()
        opened.append(Puppet.practising(table, deal, size, **settings))
        return opened[-1]

    return sit


@pytest.fixture
def launch(opened, save):
    """Open a window on the test's save, closing the one before."""

    def launch(table="", show=False, **this_run):
        while opened:
            opened.pop().close()
        opened.append(Puppet.saving(save, table, SMALL, show, **this_run))
        return opened[-1]

    return launch
