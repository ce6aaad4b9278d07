"""The game master's table in a room: who may do what, and what the game master alone is shown."""

import random
import re

import pytest

from in_a_room import HOST, Party
from support import CATALOG
from terminal import tuxedo
from tuxedo.engine.faults import GameFault
from tuxedo.kit import Refusal
from tuxedo.rooms import croupier
from tuxedo.rooms.saved_play import saved_table, table_from

DEAL = "AS 5S 9S 6S 10S"
"""The soda; then the Five loses and the Nine wins."""
DEEDS = ("bets 1 on high", "cheats", "cheats 9 1", "moves", "passes", "reads", "snakes 9 1", "inspects")


def begun(*lines, guests=("Ann", "Bob"), deal=DEAL, **rules):
    party = Party("tabletop", guests, deal, rules={"crowd": False} | rules)
    party(HOST, *lines, "begin")
    return party


def state(party):
    return party.table.host.table.position.state


def checks(party):
    return {name: party.table.holding(name) / 100 for name in party.table.host.table.position.purses}


def bets(party):
    return sorted(
        (it.purse, it.spot, it.cents // 100, it.copper) for it in party.table.host.table.view.stakes
    )


def with_a_quick_hand(*lines):
    party = begun("skill d8 Ann", "skill d8 Bob", *lines)
    party("Ann", "bet 5 1")
    party("Bob", "bet 5 1")
    party(HOST, "Ann cheats 6 5", "deal")
    return party


def test_a_turn_costs_the_game_master_one_input_and_never_comes_unasked():
    party = begun()
    party("Ann", "bet 9 2", "ready")
    assert "Not yet ready: Bob." in party(HOST, "pot")
    party("Bob", "2 on the five", "ready")
    assert "Everybody is ready" in str(party.table.told(""))
    assert checks(party) == {"Ann": 10, "Bob": 10}
    party(HOST, "")
    assert checks(party) == {"Ann": 12, "Bob": 8}


def test_a_guest_takes_over_the_character_of_that_name_and_the_seventh_is_refused():
    party = begun("seat d10 The Gambler", "seat d6 Belle", "seat d4 Doc", "seat none Kid")
    with pytest.raises(Refusal, match=r"Every seat .* give its name: The Gambler, Belle, Doc or Kid\."):
        party.join("Flo")
    assert [party.join(name) for name in ("gambler", "BELLE", "Doc", "Kid")] == list(checks(party))[2:]
    assert [one.skill for one in state(party).characters] == ["d4", "d4", "d10", "d6", "d4", "none"]
    with pytest.raises(Refusal, match="The room is full: it takes 6 guests"):
        party.join("Flo")


def test_a_guest_who_comes_while_a_turn_waits_sits_down_once_it_is_paid():
    party = with_a_quick_hand("seat d4 Doc", "seat d4 Kid", "seat d4 Ike")
    party.join("Cy")
    assert party.cents("Cy") == 0
    with pytest.raises(Refusal, match="Every seat has a character"):
        party.join("Flo")
    party(HOST, "pay")
    assert party.cents("Cy") == 10_00


def test_a_change_of_skill_takes_effect_at_once_and_gives_up_what_it_no_longer_allows():
    party = begun("skill Ann d8")
    party("Ann", "bet high 1", "bet K 1")
    party(HOST, "Ann cheats 20 1")
    assert "Tabs" in party("Ann", "look")
    assert "Ann has no Gambling skill" in party(HOST, "skill none ann")
    assert (bets(party), state(party).characters[0].spare) == ([("Ann", "K", 1, False)], 0)
    assert "Tabs" not in party("Ann", "look")
    saved = saved_table(party.table)
    assert saved_table(table_from(saved, CATALOG, party.table.desk)) == saved
    for name, line, why in [
        (HOST, "skill d7 Ann", "is one of none, d4"),
        (HOST, "skill d8", "Give the skill and the character"),
        (HOST, "seat d8 Bob", "To change their skill, say: skill d8 Bob"),
        ("Bob", "skill d12 Bob", "not a move here"),
    ]:
        with pytest.raises(Refusal, match=why):
            party(name, line)


def test_the_game_master_bets_for_anybody_by_name_but_never_for_a_guest_by_accident():
    party = begun("seat d4 Belle Starr", "seat d4 The Kid")
    party(
        HOST,
        "Kid bets 2 on king",
        "belle coppers 1 on the seven",
        "Bob bets Q 3",
        "Ann: bet 1 on 2 and 1 on 3",
    )
    party(HOST, "Ann takes back the three")
    assert bets(party) == [
        ("Ann", "2", 1, False),
        ("Belle Starr", "7", 1, True),
        ("Bob", "Q", 3, False),
        ("The Kid", "K", 2, False),
    ]
    party(HOST, "deal", "bet 4 1")
    assert ("Belle Starr", "4", 1, False) in bets(party)
    with pytest.raises(Refusal, match="To bet for one, say: Ann bets 2 on king"):
        begun()(HOST, "bet K 2")
    with pytest.raises(Refusal):
        party("Ann", "Bob bets 2 on king")


def test_the_same_words_work_on_one_screen_and_a_refused_bet_passes_no_turn():
    lines = [
        "seat d8 Doc",
        "seat none Belle",
        "begin",
        "Belle bets 2 on high",
        "bet 7 1",
        "Belle bets 2 on king",
    ]
    told = tuxedo("text", "tabletop", "--seed", "1", typed=[*lines, "Doc cheats 9 5"]).out
    assert "Belle has no Gambling skill" in told
    assert "Down: Doc 1 check on Seven, 2 checks on King" in told
    assert "Doc rolls 9" in told


def test_a_turn_waits_for_all_who_could_cheat_at_once():
    party = with_a_quick_hand()
    assert (party.state("Ann")["moves"], party.state("Bob")["moves"]) == (
        ["copper", "move", "pass"],
        ["pass"],
    )
    party("Bob", "pass")
    assert (state(party).phase, party.table.seconds_allowed) == ("seen", 8)
    party("Ann", "move 5 9")
    assert checks(party) == {"Ann": 11, "Bob": 9}
    party("Bob", "bet K 1")
    with pytest.raises(Refusal, match="not a move here"):  # It came too late, and takes back no bet.
        party("Bob", "pass")


@pytest.mark.parametrize("ending", ["the time runs out", "pay", "deal", "all are away"])
def test_nobody_holds_up_a_turn_and_no_earned_move_is_lost(ending):
    party = with_a_quick_hand()
    if ending == "the time runs out":
        croupier.hurry(party.table)
    elif ending == "all are away":
        party.table.present = frozenset()
        croupier.settle(party.table)
    else:
        party(HOST, ending)
    assert (checks(party), state(party).phase) == ({"Ann": 11, "Bob": 9}, "betting")


def test_the_game_master_sets_how_long_a_turn_waits():
    assert [with_a_quick_hand(f"pause {it}").table.seconds_allowed for it in ("30", "off")] == [30, 0]
    with pytest.raises(Refusal, match="Give 1 to 120 seconds"):
        begun("pause 0")


def test_the_game_master_moves_a_check_for_a_character_with_no_phone():
    party = begun("seat d8 Doc", "seat d8 Belle")
    party(HOST, "Doc bets 1 on 5", "Belle bets 1 on 5", "Belle cheats 6 5", "deal")
    with pytest.raises(Refusal, match="already seen"):
        party(HOST, "Doc moves 5 9")
    party(HOST, "Belle moves 5 9")
    assert (checks(party)["Doc"], checks(party)["Belle"]) == (9, 11)


def test_the_game_master_is_shown_what_is_rigged_what_it_did_and_who_has_cheated():
    party = begun("skill d12 Ann", deal="AS 5S KS")
    assert "Nothing is rigged." in party(HOST, "look")
    assert "Rigged: needle-tell box." in party(HOST, "prepare needle")
    party("Ann", "bet K 2")
    party(HOST, "Ann cheats 9 5")
    assert re.search("Turn 1. Needle-tell box.*gained the house 4 checks", party(HOST, "deal"))
    secrets = party(HOST, "secrets")
    assert "Ann rolls 9 (real dice) against 5" in secrets
    assert "gained the house 4 checks" in secrets
    assert "Ann rolls 9" in party("Ann", "secrets")
    assert party("Bob", "secrets") == "You have no secrets to look up."
    party(HOST, "pay", "end")
    assert "eedle" not in party("Bob", "look", "story") + party.commands[HOST].run("page")[0]
    assert "eedle" not in party.commands[HOST].extra["page"]
    party(HOST, "reveal", "page")
    assert "Needle-tell box: used on turn 1" in party("Bob", "look")
    assert "Needle-tell box: used on turn 1" in party.commands[HOST].extra["page"]


def test_undo_takes_back_a_whole_turn_with_the_room_s_own_counts():
    party = with_a_quick_hand()
    before = party.room.results()
    croupier.hurry(party.table)
    assert party.room.results() != before
    assert "before the last 'deal'" in party(HOST, "undo")
    assert (party.room.results(), len(bets(party)), state(party).phase) == (before, 2, "betting")
    assert "takes a step back" in str(party.table.told("Bob"))
    party.join("Cy")
    with pytest.raises(Refusal, match="no step to undo since"):
        party(HOST, "undo")


def test_a_room_opens_again_in_mid_turn_with_its_secrets(tmp_path):
    party = Party("tabletop", save=tmp_path / "s.toml")
    party(HOST, "skill d8 Ann", "begin", "prepare mirror", "Ann bets 1 on high", "Ann cheats 9 5", "deal")
    secrets = party(HOST, "secrets")
    party.room.save()
    party.room.release()
    again = Party("tabletop", (), save=tmp_path / "s.toml")
    assert (again(HOST, "secrets"), again.state("Ann")["moves"]) == (secrets, ["copper", "move", "pass"])
    again.room.release()


def any_line(party, name, luck):
    snapshot = party.commands[name].snapshot
    lines = [
        " ".join([offer.verb, *(luck.choice(it.choices or [it.default]) for it in offer.blanks)])
        for offer in snapshot.open_offers()
        if offer.verb != "page"
    ]
    lines += [f"bet {luck.choice(['high', 'odd', 'K', '7', 'Q-K'])} 1"] * 3
    if name != HOST:
        return luck.choice(lines)
    for_another = f"{luck.choice([*snapshot.view.purses, 'Nobody'])} {luck.choice(DEEDS)}"
    return luck.choice([luck.choice(lines), luck.choice(["deal", "deal", "resume", "begin"]), for_another])


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.slow
def test_whatever_anybody_does_the_room_can_be_saved_and_opened_again(jokers):
    party, luck = begun("skill d12 Ann", "skill d8 Bob", "seat d10 Doc", jokers=jokers), random.Random(1)
    table, phases = party.table, set()
    for _ in range(150):
        guests, draw = list(party.room.door.seats), luck.random()
        try:
            if draw < 0.03:
                party.join(luck.choice(["Ann", "Bob", "Doc", "Cy", "Gambler"]))
            elif draw < 0.04 and guests:
                party(HOST, f"kick {luck.choice(guests)}")
            elif draw < 0.1 and guests:
                table.present ^= {luck.choice(guests)}
                croupier.settle(table)
            else:
                name = luck.choice([HOST, HOST, *sorted(table.present)])
                party(name, any_line(party, name, luck))
        except GameFault:
            raise
        except Refusal:
            continue
        table.steps, saved = (), saved_table(table)
        assert saved_table(table_from(saved, CATALOG, table.desk)) == saved
        phases.add(state(party).phase)
    assert "betting" in phases
    assert table.played
