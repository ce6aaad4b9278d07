import pytest

from tools.room_driver import RoomDriver
from tuxedo.rooms.plan import Plan

SMALL = (800, 450)


@pytest.fixture
def host(opened, faults):
    """Open a room's shared screen with these guests in it. `faults` fails the test if a scene crashes."""

    def host(table="punto-banco", guests=("Ann", "Bob"), deal="", rounds=0, save=None, **settings):
        plan = Plan(table=table, rounds=rounds, seed=1, deal=tuple(deal.split()))
        opened.append(RoomDriver(plan, SMALL, save=save, **settings))
        opened[-1].join(*guests)
        return opened[-1]

    return host
