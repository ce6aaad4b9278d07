"""Rooms caught mid-round, which every later version must open and play on from. Never edit their files."""

import json
import shutil
from pathlib import Path

import pytest

from support import CATALOG
from terminal import tuxedo
from tuxedo.rooms import room_file
from tuxedo.rooms.room import Room
from tuxedo.storage.paths import Paths
from tuxedo.text.class_commands import PupilCommands
from tuxedo.text.room_commands import GuestCommands, HostCommands

STORED = Path(__file__).parent / "rooms-format-1"
PINNED = json.loads((STORED / "pinned.json").read_text(encoding="utf-8"))


def facts(room, name):
    """What each guest has, and the cards that they can see."""
    commands = PupilCommands if name == "class" else GuestCommands
    states = {guest: commands(room, guest, {}).state() for guest in room.door.seats}
    return {
        guest: [
            it["pot_cents"],
            it["staked_cents"],
            " ".join(card or "??" for pile in it["piles"].values() for card in pile),
        ]
        for guest, it in states.items()
    }


def play_on(room, name):
    room.play.present = frozenset(room.door.seats)
    if name == "class":
        PupilCommands(room, "Bob", {}).run("deal")
    else:
        played = room.table.played
        while room.table.played == played:
            HostCommands(room, {}).run("deal")


def test_each_format_has_its_stored_rooms():
    assert (STORED.parent / f"rooms-format-{room_file.FORMAT}").is_dir()


@pytest.mark.parametrize("name", PINNED)
def test_a_stored_room_opens_with_its_links_and_deals_the_same_cards(name, save):
    pinned = PINNED[name]
    shutil.copyfile(STORED / f"{name}.room", Paths(save).beside("room"))
    assert tuxedo("results", "--csv").out.splitlines()[1].startswith(pinned["first"])
    room = Room.open(CATALOG, None, Paths(save))
    room.release()
    assert len(room.notices) == 1 and "open again" in room.notices[0]
    assert room.door.invites(pinned["link"]) and room.door.holder(pinned["seat"]) == ("guest", "Ann")
    assert room.door.last_received("Ann", "the device of Ann 1") == 3
    assert facts(room, name) == pinned["before"]
    play_on(room, name)
    assert facts(room, name) == pinned["after"]
