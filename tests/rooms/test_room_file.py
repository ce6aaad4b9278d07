import csv
import io
import os

import pytest

from in_a_room import HOST, Party
from support import CATALOG
from tuxedo.kit import Refusal
from tuxedo.rooms.room import Room
from tuxedo.rooms.room_file import room_on_file
from tuxedo.storage.paths import Paths


def played(save, table="faro", guests=("Ann", "Bob"), **plan):
    party = Party(table, guests, save=save, **plan)
    party(guests[0], "bet K 10", "bet 7 5 copper")
    party(HOST, "deal")
    party.room.save()
    party.room.release()
    return party


def test_the_same_plan_opens_the_same_room(save):
    before = played(save)
    after = Party("faro", (), save=save)
    after.table.present = before.table.present
    assert after.room.door == before.room.door
    assert after.table.host.table.position == before.table.host.table.position
    assert after.state("Ann") == before.state("Ann")
    assert sorted(path.name for path in save.parent.iterdir()) == [
        f"{save.name}.room",
        f"{save.name}.room.lock",
    ]


def test_with_no_plan_the_last_room_opens(save):
    before = played(save)
    assert Room.open(CATALOG, None, Paths(save)).door == before.room.door


def test_another_room_has_other_secrets_and_keeps_the_last_results(save):
    before = played(save)
    after = Party("keno", ["Cyd"], save=save)
    after.room.save()
    assert not {*after.room.door[:4]} & {*before.room.door[:4]}
    assert room_on_file(Paths(save)).results == after.room.results()
    assert room_on_file(Paths(save), 1).results == before.room.results()
    with pytest.raises(Refusal, match="only 1 earlier game"):
        room_on_file(Paths(save), 2)


def test_a_closed_room_does_not_open_again(save):
    before = Party("faro", save=save)
    before(HOST, "close")
    before.room.save()
    before.room.release()
    assert Party("faro", (), save=save).room.door.link != before.room.door.link


def test_each_game_of_a_tournament_keeps_its_results(save):
    party = Party("faro", ["Ann"], save=save, rounds=1)
    for line in ("start", "deal", "start"):
        party(HOST, line)
        party.room.save()
    assert room_on_file(Paths(save), 1).results.title == "Faro, after 1 of 1 rounds."


def test_one_room_at_a_time_has_the_file(save):
    party = Party(save=save)
    with pytest.raises(Refusal, match="Another Tuxedo has a room open"):
        Party(save=save)
    party.room.release()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_its_owner_can_read_the_file(save):
    played(save)
    assert Paths(save).beside("room").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("data", [b"{", b"[]", b'{"format": 1}', b"\xff\xfe"])
def test_a_damaged_file_is_kept_and_named(save, data):
    Paths(save).beside("room").write_bytes(data)
    assert "damaged" in Party(save=save).room.notices[0]
    assert Paths(save).beside("room.damaged-1").read_bytes() == data


def test_a_newer_file_is_left_alone(save):
    Paths(save).beside("room").write_text('{"format": 2}')
    with pytest.raises(Refusal, match="newer than this Tuxedo"):
        Party(save=save)


def test_names_stay_text_in_a_spreadsheet(save):
    names = ("=SUM(A1)", 'O"Hara, Jo', "@me", "-x", "+y")
    played(save, guests=names)
    rows = list(csv.DictReader(io.StringIO(room_on_file(Paths(save)).results.as_csv())))
    assert sorted(row["name"] for row in rows) == sorted(["'=SUM(A1)", 'O"Hara, Jo', "'@me", "'-x", "'+y"])
