"""Banco's rules, as docs/rules.md gives them."""

from collections import Counter
from itertools import product

import pytest

from games.baccarat.banco.arranging import (
    AVIATRIX,
    BANK_WINS,
    COMMODORE,
    HAND_WINS,
    HEIR,
    PROFESSOR,
    SEATED,
    TIE,
    WIDOW,
    after,
    gain,
    stakes,
    table,
)
from support import play, practice
from tuxedo.engine.feats import feats_in
from tuxedo.kit import POT, RANKS, Refusal, Stake
from tuxedo.kit.events import Dealt, Finished
from tuxedo.storage.saved_table import to_record
from tuxedo_baccarat.banco import staking, wording


def card(value, suit):
    return RANKS[value - 1] + suit


def test_stakes_go_round_from_the_banker_s_right_until_the_bank_is_covered():
    seat = table(banker=WIDOW)
    assert list(stakes(seat).items()) == [(HEIR, 60), (COMMODORE, 40), (AVIATRIX, 50), (PROFESSOR, 20)]
    assert stakes(after(seat, "bet hand 70")[0]) == {HEIR: 60, COMMODORE: 40, POT: 70, AVIATRIX: 30}


@pytest.mark.parametrize(("dollars", "plays"), [(60, False), (61, True)])
def test_the_largest_stake_plays_the_hand_and_of_equals_the_first(dollars, plays):
    start = table("2S 3H 3D KC", WIDOW)
    seat, _ = after(start, f"bet hand {dollars}", "deal")
    assert seat.options.mid_round == plays
    assert staking.least_to_hold(start.view) == 61_00


def test_a_banco_takes_the_whole_bank_alone_and_may_pass_500():
    seat, _ = after(table(HAND_WINS, HEIR, 740), "bet hand 5", "banco")
    assert stakes(seat) == {POT: 740}
    assert gain(after(seat, "deal")[1]) == 740_00
    assert after(seat, "remove all")[0].view.own_stakes == ()


def test_whoever_has_just_lost_a_banco_has_first_call_on_the_next():
    start = table(BANK_WINS + TIE, COMMODORE, 300)
    assert stakes(start) == {HEIR: 300}
    assert stakes(after(start, "banco")[0]) == {POT: 300}, "the player sits nearer the banker's right"
    for seat in (after(start, "pass")[0], after(start, "pass", "pass")[0]):
        with pytest.raises(Refusal, match="comes before you, having just lost a banco"):
            after(seat, "banco")


def test_so_has_the_player():
    start = table(BANK_WINS * 2, HEIR, 500)
    with pytest.raises(Refusal, match="Commodore has called banco and comes before you, sitting nearer"):
        after(start, "pass", "banco")
    assert stakes(after(start, "banco", "deal", "banco")[0]) == {POT: 975}


def test_a_regular_calls_no_banco_beyond_the_purse():
    assert stakes(table(bank=300, purses={HEIR: 299}))[HEIR] == 74


def test_the_banker_follows_the_drawing_table_and_chooses_in_two_places():
    draws_to = dict(enumerate((3, 3, 4, 4, 4, 5, 6, 6, 2, 2)))
    for own, third in product(range(8), (*range(10), None)):
        first = "2S 2D" if third is not None else "3S 3D"
        order = f"{first[:2]} {card(own, 'H')} {first[3:]} KC {card(third or 0, 'S')}"
        seat, _ = after(table(order, POT), "bank 100", "deal")
        chooses = (own, third) in ((3, 9), (5, 4))
        draws = own <= draws_to.get(third, 5)
        assert (seat.options.mid_round, len(seat.view.piles["bank"])) == (chooses, 2 + draws), (own, third)


def test_a_winning_bank_grows_by_the_win_less_5_per_cent_and_only_whole_dollars_are_in_play():
    seat, events = after(table(BANK_WINS * 3 + HAND_WINS, POT), "bank 100", "deal", "deal", "deal")
    assert (seat.view.own_stakes, gain(events)) == ((Stake("bank", 741_25),), 641_25)
    assert (stakes(seat), seat.view.state.commission) == ({WIDOW: 741}, 33_75)
    lost, events = after(seat, "deal")
    assert (gain(events), lost.view.own_stakes, SEATED[lost.view.state.shoe]) == (-741_00, (), AVIATRIX)


def test_to_take_the_bank_is_to_pass_the_shoe():
    session = practice("banco", HAND_WINS + BANK_WINS)
    said = play(session, "pass", "bank 100", "deal", "pass")
    assert "You take $195. You had put up $100.\nThe shoe passes to the Aviatrix." in said
    assert (session.books.pot, session.books.banks) == (5095_00, {"banco": -95_00})


def test_a_losing_bank_pays_what_was_covered_and_takes_back_the_rest():
    poor = dict.fromkeys(SEATED[1:], 100)
    _, events = after(table(HAND_WINS, POT, purses=poor), "bank 500", "deal")
    assert gain(events) == -125_00
    seat, _ = after(table(HAND_WINS, WIDOW), "pass")
    assert (staking.means(seat.view, WIDOW), SEATED[seat.view.state.shoe]) == (9030_00, HEIR)


def test_on_a_tie_stakes_come_back_and_the_shoe_stays():
    start = table(TIE)
    seat, events = after(start, "bet hand 10", "deal")
    assert (gain(events), seat.view.own_stakes, stakes(seat)) == (0, (), stakes(start))
    assert seat.view.purses == start.view.purses


def test_a_regular_who_is_cleaned_out_leaves_and_another_sits_down():
    view = after(table(BANK_WINS, bank=300, purses={HEIR: 300}), "pass")[0].view
    assert (view.players[4], staking.means(view, "the Colonel")) == ("the Colonel", 3000_00)
    assert (HEIR in view.purses, view.state.first_call) == (False, None)
    assert view.state.waiting == ("the Duchess", "the Curate", HEIR)
    assert wording.news(view) == ["The Heir is out of money, and the Colonel sits down."]


def test_a_regular_s_stake_may_pass_500():
    assert stakes(table(banker=WIDOW, bank=3000, purses={HEIR: 2800, COMMODORE: 2800}))[HEIR] == 700


@pytest.mark.parametrize(
    ("start", "lines", "rule"),
    [
        ({"banker": WIDOW}, ["bet hand 101"], r"\$1 to \$100.*cannot match any more"),
        ({"bank": 700, "purses": {HEIR: 60}}, ["bet hand 501"], "To bet more, call banco"),
        ({"bank": 300}, ["bet hand 1"], "nobody else can bet"),
        ({}, ["banco", "bet hand 1"], "as much as the bank holds"),
        ({}, ["bank 100"], "only when the shoe"),
        ({}, ["bet bank 100"], "only when the shoe"),
        ({}, ["deal"], "no bet in this round"),
        ({}, ["hit"], "only on a 5"),
        ({}, ["bet hand 5", "pass"], "Take your bet back"),
        ({"deal": "2S 3H 3D KC"}, ["banco", "deal", "remove all"], "once the cards are dealt"),
        *(({"banker": POT}, [f"bank {it}"], r"\$50 to \$500, in whole") for it in (49, 501, 50.5, "x", -60)),
        ({"banker": POT}, ["bet hand 5"], "cannot bet against the bank"),
        ({"banker": POT}, ["bank 50", "banco"], "cannot bet against the bank"),
        ({"banker": POT}, ["deal"], "Put up a bank first"),
        ({"banker": POT, "deal": BANK_WINS}, ["bank 50", "deal", "bank 50"], "risk all of it again"),
        ({"banker": POT, "deal": BANK_WINS}, ["bank 50", "deal", "remove bank"], "pass the shoe"),
    ],
)
def test_a_move_outside_the_rules_is_refused_by_name_and_changes_nothing(start, lines, rule):
    seat, _ = after(table(**start), *lines[:-1])
    before = to_record(seat)
    with pytest.raises(Refusal, match=rule):
        after(seat, lines[-1])
    assert to_record(seat) == before


def test_a_banco_cannot_pass_the_pot():
    session = practice("banco")
    session.books = session.books._replace(pot=100_00).balanced()
    with pytest.raises(Refusal, match=r"The pot holds \$100"):
        play(session, "banco")


@pytest.mark.parametrize(
    ("lines", "face_up"), [(["pass"], []), (["bet hand 1", "deal"], []), (["banco", "deal"], ["hand"] * 2)]
)
def test_first_cards_are_face_down_except_to_their_holder(lines, face_up):
    _, events = after(table("3S 3H 3D 4C"), *lines)
    assert [event.pile for event in events if type(event) is Dealt and event.card] == face_up


def drew(pile, order, lines, **start):
    seat, _ = after(table(order, **start), *lines)
    return len(seat.view.piles[pile]) == 3


@pytest.mark.parametrize("key", "abcd")
@pytest.mark.parametrize("banker", SEATED)
def test_no_regular_sees_a_hidden_card(banker, key):
    """Each choice comes out the same whatever the other side holds, and whatever lies next in the shoe."""
    where, others = {"banker": banker, "key": key}, list(product(range(8), (1, 4, 7)))
    lines = ["pass"] if banker else ["bank 100", "deal"]
    on_five = {
        drew("hand", f"2S {card(it, 'H')} 3D KC {card(top, 'S')}", lines, **where) for it, top in others
    }
    assert len(on_five) == 1
    for (own, third), lines in product([(3, 9), (5, 4)] if banker else [], (["pass"], ["banco", "deal"])):
        orders = [f"{card(it, 'S')} {own}H KD KC {third}S {card(top, 'D')}" for it, top in others if it < 5]
        assert len({drew("bank", order, lines, **where) for order in orders}) == 1


@pytest.mark.slow
def test_each_regular_keeps_to_a_habit_and_the_heir_tosses_a_coin():
    def draws(banker):
        lines = ["banco", "deal"]
        return Counter(
            drew("bank", "2S 3H 2D KC 9S", lines, banker=banker, key=str(key)) for key in range(40)
        )

    assert (draws(PROFESSOR), draws(WIDOW)) == ({True: 40}, {False: 40})
    assert 10 <= draws(HEIR)[True] <= 30


@pytest.mark.slow
def test_a_shoe_of_six_cards_is_reshuffled():
    seat, lefts = table(), set()
    for _ in range(300):
        seat, events = after(seat, "pass")
        lefts |= {len(seat.position.shoe.undealt) for event in events if type(event) is Finished}
    assert min(lefts) > 6
    assert 312 in lefts


def test_the_trophies_are_for_holding_and_for_breaking_a_bank_that_has_won_three_times():
    def feats(seat):
        return list(feats_in(seat.game, seat.view, after(seat, "deal")[1]))

    twice = after(table(BANK_WINS * 4, POT), "bank 50", "deal", "deal")[0]
    assert (feats(twice), feats(after(twice, "deal")[0])) == ([], ["banco/held"])
    rich = {"banker": HEIR, "bank": 50, "wins": 3}
    assert feats(after(table(HAND_WINS, **rich), "banco")[0]) == ["banco/broken"]
    assert feats(after(table(BANK_WINS, **rich), "banco")[0]) == []
