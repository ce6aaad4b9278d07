"""The big table, and its house rules at punto banco. A shoe is written in dealing order."""

from collections import Counter

import pytest

from support import CATALOG, play, practice
from tuxedo.engine import coach
from tuxedo.kit import Move, Refusal
from tuxedo.kit.events import Said, Shuffled
from tuxedo.storage.saved_table import ImpossibleTable, from_record
from tuxedo_baccarat.variants import PuntoRules
from watching import gain, refusal, said, stakes, suited, unseen, verbs

BANKER_7_OF_THREE = "K K 6 3 4"
BANKER_7_OF_TWO = "K Q 6 7"
PLAYER_8_OF_THREE = "K Q 3 7 5"


def left(session):
    return len(session.host.table.position.shoe.undealt)


def dealt_down(ranks, table="big-table", **rules):
    """A table whose shoe holds just these cards, in this order."""
    session = practice(table, **rules)
    record, last = session.books.tables[table], suited(ranks).split()
    gone = Counter(record["undealt"].split()) - Counter(last)
    seen = " ".join([record.get("seen", ""), *gone.elements()])
    session._table = from_record(
        CATALOG.find(table), {**record, "undealt": " ".join(last), "seen": seen, "piles": {}}
    )
    return session


@pytest.mark.parametrize(
    ("shoe", "spot", "dollars"),
    [
        (BANKER_7_OF_TWO, "banker", 10),
        (BANKER_7_OF_THREE, "banker", 0),
        (BANKER_7_OF_THREE, "player", -10),
        ("K K 6 3 5", "banker", 10),
        (BANKER_7_OF_THREE, "seven", 400),
        (BANKER_7_OF_TWO, "seven", -10),
        ("K K 7 3 4", "seven", -10),  # A tie at 7.
        ("K K 3 3 5 4", "banker", -10),  # A three-card 7 that loses.
        (PLAYER_8_OF_THREE, "eight", 250),
        (PLAYER_8_OF_THREE, "player", 10),
        ("K Q 8 7", "eight", -10),
        ("K K 3 3 5 5", "eight", -10),  # A tie at 8.
        ("K K 3 3 5 6", "eight", -10),
        ("4 K 4 7", "player-pair", 110),
        ("4 K 4 7", "banker-pair", -10),
        ("4 9 4 9", "banker-pair", 110),  # A tie does not matter to a pair.
        ("K 9 Q K", "player-pair", -10),  # Equal values are not enough.
        ("2 K 3 7 3", "player-pair", -10),  # Nor is the third card.
        ("K Q 7 7", "tie", 80),
    ],
)
def test_what_each_spot_pays_on_its_own(shoe, spot, dollars):
    session = practice("big-table", suited(shoe))
    play(session, f"bet {spot} 10", "deal")
    assert gain(session) == dollars * 100


def test_a_returned_banker_bet_is_told_why():
    session = practice("big-table", suited(BANKER_7_OF_THREE))
    play(session, "bet banker 10")
    assert said(session)[1] == "Player 6, Banker 7: your $10 on Banker (a three-card 7) comes back."


@pytest.mark.parametrize("spot", ["player-pair", "banker-pair", "seven", "eight"])
def test_a_side_bet_is_limited_to_100(spot):
    session = practice("big-table")
    assert "$1 to $100" in refusal(session, f"bet {spot} 101")
    play(session, f"bet {spot} 100", f"bet {spot} 100", "bet tie 500")
    assert stakes(session) == {spot: 100, "tie": 500}


@pytest.mark.parametrize("seed", range(12))
def test_the_first_card_is_shown_and_that_many_more_are_burned_unseen(seed):
    session = practice("big-table", seed=seed)
    [first] = session.host.table.view.cards("burn")
    assert (unseen(session), left(session)) == (415, 415 - min(first.rank, 10))


def test_stacked_cards_come_after_the_burn_and_never_go_into_it():
    words = ["9S"] * 8 + ["KH"] * 8
    for seed in range(20):
        shoe = practice("big-table", " ".join(words), seed).host.table.position.shoe
        assert (list(map(str, shoe.undealt[:16])), bool(shoe.burned)) == (words, True)


def test_a_stack_that_leaves_nothing_to_burn_is_refused():
    with pytest.raises(Refusal, match="The burn takes"):
        practice("big-table", " ".join(map(str, practice("punto-banco").host.table.position.shoe.undealt)))


@pytest.mark.parametrize(("cards", "rounds"), [(22, 4), (18, 3), (17, 2), (14, 2), (13, 1)])
def test_the_cut_cards_round_is_finished_and_one_more_is_dealt(cards, rounds):
    session = dealt_down(" ".join(("9 8 K Q " * 6).split()[:cards]))
    played = [session.play(Move("pass")).events for _ in range(rounds)]
    shuffles = [any(type(event) is Shuffled for event in events) for events in played]
    called = [any(type(event) is Said for event in events) for events in played]
    assert shuffles == [False] * (rounds - 1) + [True]
    assert called == [number == rounds - 2 for number in range(rounds)]


def test_two_rounds_of_six_cards_fit_behind_the_cut_card():
    session = dealt_down("K Q J 10 " * 3 + "K Q")
    assert "one more round ends the shoe" in play(session, "pass")
    assert "The shoe ended: TT" in play(session, "pass")


def test_a_shoe_is_summed_up_before_its_roads_are_cleared():
    session = dealt_down("4 K 4 7 " + "K 9 Q 9 " + "K 9 Q K " + "2 2 2 2 2 2")
    told = play(session, "pass", "pass", "pass")
    assert "That shoe had 3 rounds: Banker 2, Player 1, Tie 0. Its longest run was 2." in told
    assert "Banker pair 1, Player pair 1" in told and "burned unseen" in told
    play(session, "pass")
    state = session.host.table.view.state
    assert (len(state.beads), state.last_shoe) == (1, "")
    assert {*state.player_pairs, *state.banker_pairs} <= {0}


def test_a_free_hand_deals_the_same_cards_and_moves_no_money():
    free, paid = practice("big-table"), practice("big-table")
    assert "The $5 that you had down goes back to your pot." in play(free, "bet seven 5", "pass")
    play(paid, "bet seven 5", "deal")
    assert (free.host.table.view.piles, free.host.table.view.state) == (
        paid.host.table.view.piles,
        paid.host.table.view.state,
    )
    assert (free.books.pot, stakes(free), list(free.rounds())) == (5000_00, {}, [])


def test_deal_still_needs_a_bet_and_names_the_free_hand():
    assert refusal(practice("big-table"), "deal") == "Place a bet first, or pass."


def test_punto_banco_has_none_of_this_until_it_is_switched_on():
    session = practice("punto-banco")
    assert (left(session), verbs(session)) == (416, set())
    assert "player, tie or banker" in refusal(session, "bet seven 5")
    assert "not a move here" in refusal(session, "pass")


def test_each_rule_can_be_switched_on_alone_at_punto_banco():
    def after(shoe, *lines, **rule):
        session = practice("punto-banco", suited(shoe), **rule)
        play(session, *lines)
        return session

    assert gain(after(BANKER_7_OF_TWO, "bet banker 20", "deal", no_commission=True)) == 20_00
    assert gain(after(BANKER_7_OF_THREE, "bet banker 20", "bet seven 1", "deal", side_bets=True)) == 59_00
    assert after(BANKER_7_OF_TWO, "pass", free_hands=True).host.table.view.state.beads == "B"
    assert left(after("", "look", burn=True)) < 415
    short = dealt_down("9 8 K Q " * 3, "punto-banco", cut_card=True)
    assert "The shoe ended" in play(short, "bet tie 1", "deal")


def test_with_every_rule_on_punto_banco_is_the_big_table():
    rules = dict.fromkeys(PuntoRules.model_fields, True)
    ours, big = practice("punto-banco", **rules).host.table, practice("big-table").host.table
    assert (ours.view.rules, ours.options) == (big.view.rules, big.options)


def test_switching_side_bets_off_hands_them_back():
    session = practice("big-table")
    play(session, "bet seven 5", "bet tie 5")
    session.change_rule("side_bets", False)
    assert (stakes(session), session.books.pot) == ({"tie": 5}, 4995_00)


def test_burned_cards_count_as_unseen_in_the_odds():
    session = practice("big-table")
    pairs = sum(count * (count - 1) for count in session.host.table.view.counts()) / (415 * 414)
    assert coach.odds_at(session.host.table).bets[3].win == pytest.approx(pairs)


@pytest.mark.parametrize(
    ("top", "spot"), [("9S", "player"), ("6S", "player"), ("5S", "banker"), ("KS", "banker")]
)
def test_peekaboo_backs_the_side_that_players_first_card_favours(top, spot):
    assert practice("big-table", top).advice(peekaboo=True).move == Move.bet(spot)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"state": {"burned": 0}}, "its burn"),
        ({"state": {"player_pairs": [3]}}, "its pairs"),
        ({"stakes": [{"spot": "seven", "cents": 101_00}]}, "past its limit"),
    ],
)
def test_an_impossible_saved_table_is_refused(change, cause):
    record = practice("big-table").books.tables["big-table"]
    with pytest.raises(ImpossibleTable, match=cause):
        from_record(CATALOG.find("big-table"), record | change)
