import pytest

from tools.driver import Driver

SMALL = (800, 450)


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
