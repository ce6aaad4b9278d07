"""What the guests' page is given. `.ci/browser` checks what it makes of that."""

import gzip
import json
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from in_a_room import HOST, Party
from support import CATALOG
from tuxedo.art.palette import PLAYER_COLOURS, Look, colour
from tuxedo.client.snapshot import Update
from tuxedo.engine.layouts import completed, layout_for
from tuxedo.kit import AUDIENCE, DECK, Area, Layout
from tuxedo.rooms.plan import tables_for_a_room
from tuxedo.web import assets, page_state

TABLES = [listing.table.id for listing in tables_for_a_room(CATALOG)]


def you(party, name="Ann"):
    return json.loads(json.dumps(page_state.you(party.table.snapshot(name), party.table.host.table.game)))


def news_of_the_deal(party, viewer):
    table = party.table
    before, table.steps = table.snapshot(viewer), ()
    party.everybody("ready")
    return page_state.news(Update(before, table.told(viewer), table.snapshot(viewer)))


def overlap(one, other):
    return all(
        min(it[axis] + it[axis + 2] for it in (one, other)) - max(one[axis], other[axis]) > 0.02
        for axis in (0, 1)
    )


@pytest.mark.parametrize("table", TABLES)
def test_every_open_spot_has_an_area_that_no_other_of_its_kind_covers(table):
    party = Party(table)
    party(HOST, "start")
    snapshot, game = party.table.snapshot("Ann"), party.table.host.table.game
    own = you(party)
    areas = own["layout"]["areas"]
    assert game.layout(snapshot.view) != Layout()
    assert {it["spot"] for it in areas} >= {it["name"] for it in own["spots"] if "closed" not in it}
    for one, other in combinations(areas, 2):
        assert one.get("minor") != other.get("minor") or not overlap(one["box"], other["box"]), (one, other)


def test_faro_shows_what_is_left_and_has_a_place_for_the_call_only_on_the_last_turn():
    party = Party("saloon", guests=["Ann"], deal="KS KH KD KC 2S")
    party("Ann", "ready", "ready")
    areas = {it["spot"]: it for it in you(party)["layout"]["areas"]}
    assert (areas["K"]["note"], areas["K"]["spent"], areas["2"]["note"]) == ("dead", True, "3 left")
    assert "call" not in areas
    party("Ann", *["ready"] * 22)
    assert you(party)["layout"]["areas"][-1]["offer"] == "call"


def test_a_game_with_no_layout_gets_rows_of_its_spots_and_its_own_description():
    snapshot = Party("saloon").table.snapshot("Ann")
    plain = completed(Layout(), snapshot)
    assert [area.spot for area in plain.areas] == [spot.name for spot in snapshot.options.spots]
    assert not any(overlap(one[1:5], other[1:5]) for one, other in combinations(plain.areas, 2))
    assert plain.notes == snapshot.description


def test_spots_that_a_layout_forgets_go_below_it():
    given = Layout(areas=Area.row({"tie": "", "no-such-spot": ""}, high=2))
    areas = completed(given, Party().table.snapshot("Ann")).areas
    assert [(area.spot, area.y) for area in areas] == [("tie", 0), ("player", 2), ("banker", 2)]


def test_a_layout_that_goes_wrong_leaves_a_table_that_can_be_played(monkeypatch):
    table = Party().table
    game = table.host.table.game
    monkeypatch.setattr(type(game), "layout", lambda self, view: 1 / 0)
    assert [area.spot for area in layout_for(game, table.snapshot("Ann")).areas] == [
        "player",
        "tie",
        "banker",
    ]


def test_the_cards_come_one_at_a_time_before_the_result_with_its_true_sum():
    party = Party(deal="9S 2H KD 3C")
    party("Ann", "bet player 10", "bet banker 25")
    deal, result = news_of_the_deal(party, "Ann")
    assert [sum(map(len, beat["piles"].values())) for beat in deal["beats"] if beat["new"]] == [1, 2, 3, 4]
    assert (result["gain"], result["gains"]) == (-15_00, {"player": 10_00, "banker": -25_00})
    assert (result["won"], result["lost"]) == (("player",), ("banker",))


def test_bancos_hidden_cards_reach_only_their_holder_and_the_deal_is_as_long_for_all():
    beats = {}
    for viewer in ("Ann", "Bob", AUDIENCE):
        party = Party("banco", deal="2S KH 3D QC")
        party("Ann", "banco")
        deals = [it for it in news_of_the_deal(party, viewer) if it["kind"] == "deal"]
        beats[viewer] = [beat for deal in deals for beat in deal["beats"]]
        assert you(party, viewer)["piles"] == beats[viewer][-1]["piles"]
    assert [it[-1]["piles"]["hand"] for it in beats.values()] == [["2S", "3D"], [None, None], [None, None]]
    assert {sum(beat["new"] for beat in it) for it in beats.values()} == {4}


def test_keno_gives_each_guest_a_board_with_their_own_marks():
    party = Party("keno")
    party("Ann", "pick 1 2 3 4 5 6 7 80")
    assert [you(party, name)["layout"]["board"]["marked"][-1:] for name in ("Ann", "Bob")] == [[80], []]
    assert you(party)["layout"]["areas"] == []


def test_the_whole_page_is_under_600_kb_even_unpacked_and_names_no_game_and_no_other_site():
    files = assets.everything()
    assert sum(len(it.body) for it in files.values()) < 600_000
    assert all(gzip.decompress(it.gzipped) == it.body for it in files.values())
    code = "".join(it.body.decode() for name, it in files.items() if not name.endswith(".ttf"))
    assert set(re.findall(r"https?://[\w.]+", code)) == {"http://www.w3.org"}
    assert not [table for table in TABLES if f'"{table}"' in code]


def test_the_sheet_has_every_card_and_colour_and_all_that_they_refer_to():
    sheet = assets.find("art.svg").body.decode()
    ids = [it.get("id") for it in ElementTree.fromstring(sheet).iter() if it.get("id")]
    assert set(ids) >= {f"card-{card}" for card in DECK} | set(
        re.findall(r'(?:url\(|href=")#([\w-]+)', sheet)
    )
    assert len(ids) == len(set(ids))
    assert f"PLAYER_COLOURS = {len(PLAYER_COLOURS)};" in assets.find("base/art.js").body.decode()


@pytest.mark.parametrize("ink", ["rail", "panel", "gold", "dim_gold", "ivory", "muted", "win", "lose"])
def test_the_page_has_the_windows_colours(ink):
    assert (
        f"--{ink.replace('_', '-')}: {colour(ink, Look())};" in assets.find("style/house.css").body.decode()
    )
