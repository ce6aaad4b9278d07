"""A character's quick hand, the joker rule, and the crooked dealer."""

import re

import pytest

import support
from games.faro.crooked.sitting import after, checks, phase, tabletop, verbs
from support import play
from tuxedo.kit import JOKER, Refusal
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.record import NAMES
from tuxedo_faro.tabletop.state import Stop

TURNS = "AS 5S 9S 2S 3S 5H 9H 5D 9D"


def state(session):
    return session.host.table.position.state


def shown(session):
    return " ".join(map(str, session.host.table.view.seen[1:]))


@pytest.mark.parametrize(
    ("line", "left"), [("", 10), ("move 5 9", 10), ("move 5 off", 9), ("move 5 high", 10), ("pass", 8)]
)
def test_a_success_moves_one_check_after_the_turn_is_seen(line, left):
    session = tabletop(TURNS)
    play(session, "bet 5 2", "cheat 6 6", "deal")
    assert (phase(session), shown(session), len(session.host.table.view.stakes)) == ("seen", "5S 9S", 1)
    play(session, line)
    assert checks(session)[0] == left
    play(session, "bet 2 1", "deal")
    assert phase(session) == "betting"


def test_a_moved_check_joins_a_bet_already_there():
    session = tabletop(TURNS)
    play(session, "bet 5 1", "bet 9 2", "cheat 6 6", "deal", "")
    assert checks(session)[0] == 13


@pytest.mark.parametrize("line", ["move K 9", "move 5 5", "move 5 call", "move 5", "bet 9 1", "remove 5"])
def test_nothing_else_can_be_done_to_a_turn_that_is_seen(line):
    session = tabletop(TURNS)
    play(session, "bet 5 2", "cheat 6 6", "deal")
    with pytest.raises(Refusal):
        play(session, line)


def test_a_raise_grants_one_more_move_later_in_the_game():
    session = tabletop(TURNS)
    play(session, "bet 5 1", "cheat 10 6", "deal", "", "bet 5 1", "deal", "")
    assert (checks(session)[0], state(session).current.spare) == (10, 1)
    play(session, "deal", "move", "bet 5 1", "deal")
    assert (checks(session)[0], phase(session)) == (11, "betting")


def test_two_cheats_move_in_seating_order():
    session = tabletop(TURNS, ["d8 Gambler", "d12 Sharp"])
    play(session, "bet 5 1", "cheat 6 6", "next", "bet 5 1", "cheat 6 6", "deal", "move")
    assert (phase(session), session.host.table.options.purse) == ("seen", "Sharp")
    play(session, "move")
    assert checks(session) == [11, 11]


def test_each_further_try_in_a_game_is_at_another_minus_two():
    session, totals = tabletop(), []
    play(session, "bet 5 1")
    for _ in range(3):
        play(session, "cheat 9 20 +1", "resume")
        totals.append(state(session).contest.attempt.total)
    play(session, "end", "new", "begin", "bet 5 1", "cheat 9 20")
    assert [*totals, state(session).contest.attempt.total] == [10, 8, 6, 9]


def test_failure_is_being_caught_which_the_players_settle():
    session = tabletop(dealer_die="d12")
    assert "Gambler is caught cheating" in play(session, "bet 5 2", "cheat 1 roll -1")
    assert (state(session).stops, state(session).contest.against.sides) == ((Stop("caught", "Gambler"),), 12)
    assert (checks(session)[0], len(session.host.table.view.stakes)) == (8, 1)
    assert "Was caught cheating" in play(session, "end")


def test_the_joker_rule_shuffles_in_two_jokers_in_place_of_the_cheat():
    session = tabletop(jokers=True)
    play(session, "bet 5 1")
    shoe = session.host.table.position.shoe
    assert ((*shoe.seen, *shoe.undealt).count(JOKER), "cheat" in verbs(session.host.table)) == (2, False)
    assert JOKER not in tabletop().host.table.position.shoe.undealt


@pytest.mark.parametrize("deal", ["JOKER AS 5S JOKER 9S", "AS JOKER JOKER 5S 9S", "AS 5S 9S"])
def test_a_joker_is_no_part_of_a_turn(deal):
    session = tabletop(deal, jokers=True)
    told = [play(session, "bet 9 1", "deal")]
    while phase(session) != "results":
        told.append(play(session, ""))
    assert "Five loses, Nine wins. Turn 1" in told[0]
    assert sum(" wins. " in lines or "A split of " in lines for lines in told) == 25
    assert not session.host.table.view.unseen()


@pytest.mark.parametrize(
    ("line", "left", "then"),
    [
        ("joker 4", 13, "betting"),
        ("joker 3 +1", 13, "betting"),
        ("joker 3", 7, "stopped"),
        ("", 7, "betting"),
    ],
)
def test_a_joker_offers_a_roll_against_four(line, left, then):
    session = tabletop("AS 5S JOKER 9S", jokers=True)
    play(session, "bet 5 3", "deal", line)
    assert (checks(session)[0], phase(session)) == (left, then)
    assert "joker" not in session.host.table.view.piles


def test_a_jokers_chance_ends_with_the_turn_in_which_it_is_drawn():
    session = tabletop("AS 5S JOKER 9S 3S 2S", jokers=True)
    play(session, "bet 3 1", "deal", "deal")
    assert (phase(session), checks(session)[0]) == ("betting", 9)


def test_by_house_rule_a_joker_waits_for_a_cheat_with_a_losing_bet_and_saves_only_one():
    session = tabletop("AS JOKER 5S 9S 3S 2S", jokers=True, keep_jokers=True)
    play(session, "next", "bet 5 1", "deal")
    assert phase(session) == "betting"
    play(session, "bet 3 1", "bet high 3", "deal", "joker 3 9")
    assert checks(session) == [8, 9, 10]


@pytest.mark.parametrize(
    ("cards", "bets", "dealt"),
    [
        ("5S 9S 2S", ["bet 9 1"], "9S 5S"),
        ("5S 9S 2S", ["bet 2 1 copper"], "9S 2S"),
        ("5S 9S 2S", [], "5S 9S"),
    ],
)
def test_the_dealers_success_swaps_two_cards_or_hides_one(cards, bets, dealt):
    session = tabletop(f"AS {cards}")
    play(session, "rig 6 6", *bets, "deal")
    assert (shown(session), state(session).secrets.tricks) == (dealt, 0 if bets else 1)


@pytest.mark.parametrize(("roll", "left"), [("9 6", 11), ("10 6", 9)])
def test_the_dealers_raise_does_so_twice(roll, left):
    session = tabletop("AS 5S 9S 5H 9H 5D 9D")
    play(session, f"rig {roll}", *["bet 9 1", "deal"] * 3)
    assert checks(session)[0] == left
    note = "Swapped the five of spades and the nine of spades on turn 1, which gained the house 2 checks."
    assert note in play(session, "end", "reveal")


def test_on_the_dealers_failure_the_most_skilled_character_notices():
    session = tabletop(cast=["d4 Marshal", "d10 Sharp", "d8 Gambler"])
    assert "Sharp notices the dealer cheating" in play(session, "rig 5 6")
    play(session, "resume", "rig 7 6")
    assert (phase(session), state(session).secrets.tricks) == ("stopped", 0)
    play(session, "resume", "rig")
    assert re.search(r"\(d8 .*, -4\) against \d+ \(d10 ", state(session).secrets.notes[-1])


def test_an_unskilled_watcher_rolls_a_d4_at_minus_two():
    session = tabletop(cast=["none Greenhorn"])
    play(session, "rig 1")
    assert re.search(r"against -?\d+ \(d4 .*, -2\)", state(session).secrets.notes[-1])


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize(
    ("lines", "stacked"),
    [(["deck stacked"], True), (["deck square"], False), (["deck stacked", "snow"], False)],
)
def test_the_game_master_may_bring_out_a_stacked_deck(lines, stacked, jokers):
    session = tabletop(jokers=jokers)
    play(session, *lines)
    ranks = [card.rank for card in session.host.table.position.shoe.undealt if card != JOKER]
    assert (sum(ranks[at] == ranks[at + 1] for at in range(0, 14, 2)) >= 4) == stacked


@pytest.mark.parametrize(
    ("bet", "roll", "left"), [("5 1", "6 6", 11), ("5 3", "10 6", 13), ("9 1 copper", "6 6", 11)]
)
def test_a_copper_is_changed_unseen_for_one_move_or_on_a_larger_bet_for_two(bet, roll, left):
    session = tabletop(TURNS)
    play(session, f"bet {bet}", f"cheat {roll}", "deal", "copper")
    assert (checks(session)[0], state(session).current.spare, phase(session)) == (left, 0, "betting")


def test_one_move_is_not_enough_to_copper_a_large_bet():
    with pytest.raises(Refusal, match="two moves"):
        play(tabletop(TURNS), "bet 5 3", "cheat 6 6", "deal", "copper")


@pytest.mark.parametrize(
    ("lines", "jokers"), [(["cheat 7 6"], False), (["snake 7 6"], False), (["deal", "joker 5"], True)]
)
def test_a_lookout_turns_a_narrow_success_into_a_failure(lines, jokers):
    for watch, then in ((["lookout"], "stopped"), (["lookout", "lookout"], "betting")):
        session = tabletop("AS 5S JOKER 9S" if jokers else "", jokers=jokers)
        play(session, *watch, "bet 5 1", *lines)
        assert phase(session) == then


@pytest.mark.parametrize(("roll", "readings"), [("6 6", 3), ("10 6", 5)])
def test_a_snaked_deck_gives_so_many_true_readings(roll, readings):
    session, bands = tabletop(), {"an Ace to a Four": range(1, 5), "a Five to a Nine": range(5, 10)}
    play(session, f"snake {roll}")
    for _ in range(readings):
        told = play(session, "read")
        assert "read" not in verbs(session.host.table)
        play(session, "deal")
        ranks = next((ranks for words, ranks in bands.items() if words in told), range(10, 14))
        assert session.host.table.view.cards("loser")[0].rank in ranks
        play(session, *["resume"] * (phase(session) == "stopped"), "look")
    assert "read" not in verbs(session.host.table)


def test_a_new_pack_has_no_marks():
    session = tabletop()
    play(session, "snake 6 6", "deck square")
    assert "read" not in verbs(session.host.table)


def rigged(method, seed):
    """A whole deck with a check always on High."""
    seat = after(tabletop(cast=["d8 500 Gambler"], seed=seed, stakes="money").host.table, f"prepare {method}")
    while (now := seat.view.state.phase) != "results":
        seat = after(seat, "remove all", "bet high 1", "deal") if now == "betting" else after(seat, "resume")
    return seat.position.state.secrets, " ".join(support.shown(after(seat, "reveal")).description)


@pytest.mark.parametrize("name", NAMES)
def test_the_dealer_has_every_method_of_the_den_and_the_results_tell_where(name):
    secrets, told = rigged(name, seed=2)
    assert {methods.method_of(trick) for trick in secrets.played} == {name}
    assert f"{methods.METHODS[name].title}: used on turn" in told


def test_a_square_dealer_does_nothing_behind_the_screen():
    assert rigged("square", seed=2)[0].played == ()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("skill", ["d8", "d10", "d12"])
def test_a_d8_knows_the_boxes_and_a_d12_every_method(skill, name):
    session = tabletop(cast=[f"{skill} Sharp"])
    play(session, f"prepare {name}", "inspect 10 6")
    knows = skill == "d12" or name in ("mirror", "needle", "sand", "two-card")
    secrets = state(session).secrets
    assert state(session).stops == (Stop("exposed", "Sharp", name),) * knows
    assert (*secrets.methods, *secrets.planted) == (name,) * (not knows)


@pytest.mark.parametrize(
    ("name", "roll", "then"), [("sand", 5, "betting"), ("sand", 6, "stopped"), ("two-card", 9, "betting")]
)
def test_inspection_takes_a_success_and_a_locked_box_a_raise(name, roll, then):
    session = tabletop()
    play(session, f"prepare {name}", f"inspect {roll} 6")
    assert phase(session) == then


def test_what_could_not_be_taken_up_is_told_with_the_results():
    session = tabletop("AS 5S 9S")
    play(session, "deal", "prepare sand mirror stacked")
    assert state(session).secrets.methods == ("mirror",)
    assert "no room for: sand-tell box, stacked deck." in play(session, "end", "reveal")


def test_the_form_for_an_inspection_calls_nobody_a_cheat():
    offers = {offer.verb: offer for offer in tabletop().host.table.options.offers}
    hints = " ".join(blank.hint for blank in offers["inspect"].blanks)
    assert ("The inspector's roll" in hints, "cheat" in hints) == (True, False)
