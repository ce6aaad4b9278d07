"""Whatever guests and their host do, at any table, the money adds up and the game can go on."""

import random
from contextlib import suppress

import pytest

from in_a_room import HOST, Party
from support import CATALOG
from tuxedo.engine.faults import GameFault
from tuxedo.kit import Refusal
from tuxedo.rooms import croupier
from tuxedo.rooms.plan import tables_for_a_room
from tuxedo.rooms.saved_play import saved_table, table_from

TABLES = [listing.table.id for listing in tables_for_a_room(CATALOG) if not listing.game.led]
NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus", "Hal"]


def a_line(party, name, rng):
    snapshot = party.commands[name].snapshot
    lines = ["ready"] * 4 + [
        " ".join([it.verb, *(b.default for b in it.blanks)]) for it in snapshot.open_offers()
    ]
    for spot in rng.sample(snapshot.open_spots(), min(len(snapshot.open_spots()), 3)):
        lines.append(f"bet {spot.name} {rng.choice([1, 10, 50, 300])}")
    return rng.choice([*lines, rng.choice(["clear", "again", "double", "undo"])])


def stir(party, rng):
    table, guests = party.table, list(party.room.door.seats)
    draw = rng.random()
    if draw < 0.04 and (free := [name for name in NAMES if name not in guests]):
        party.join(free[0])
    elif draw < 0.05 and guests[2:]:
        party(HOST, f"kick {rng.choice(guests)}")
    elif draw < 0.11:
        table.present ^= {rng.choice(guests)}
        croupier.settle(table)
    elif draw < 0.17:
        party(HOST, rng.choice(["deal", "start"]))
    elif table.present:
        name = rng.choice(sorted(table.present))
        name = turn if (turn := table.overview().turn) in table.present and rng.random() < 0.8 else name
        party(name, a_line(party, name, rng))


def play(party, steps, seed):
    rng, table, rounds = random.Random(seed), party.table, 0
    for step in range(steps):
        try:
            stir(party, rng)
        except GameFault:
            raise
        except Refusal:
            continue
        rounds += sum(it.ends_round for it in table.steps)
        table.steps = ()
        for name, account in table.accounts.items():
            assert table.holding(name) == table.purse + account.net, name
        if not step % 10:
            saved = saved_table(table)
            assert saved_table(table_from(saved, CATALOG, table.desk)) == saved
    return rounds


@pytest.mark.parametrize("table", TABLES)
def test_open_play(table):
    party = Party(table, NAMES[: 7 if table == "banco" else 3], purse=600_00)
    assert play(party, 150, table) >= 2


@pytest.mark.parametrize("guests", [2, 7])
@pytest.mark.parametrize("table", ["baccarat", "banco", "saloon", "keno", "acey-ducey"])
def test_a_tournament(table, guests):
    party = Party(table, NAMES[:guests], rounds=2)
    party(HOST, "regulars on", "start")
    assert play(party, 120, f"{table}{guests}") >= 1


@pytest.mark.parametrize("table", TABLES)
def test_the_host_alone_can_finish_a_tournament(table):
    party = Party(table, NAMES[:3], rounds=3)
    party(HOST, "regulars on", "start")
    for _ in range(40):
        with suppress(Refusal):
            party(HOST, "deal")
    assert (party.table.phase, party.table.played) == ("podium", 3)
