"""What blackjack and roulette need of the dealer, of betting and of the save."""

from contextlib import closing

import pytest

from contract.strangers import Blackjack, Roulette, catalog_of
from support import play, saved
from tuxedo import kit
from tuxedo.conformance import check_game
from tuxedo.engine import house_rules
from tuxedo.kit import DECK, Chance, Dealer, Move, Refusal, Stake
from tuxedo.kit.dealer import Position, Shoe
from tuxedo.window import kit as window_kit


@pytest.fixture
def sit(save):
    """Sit down on the test's save, as after a restart."""
    sessions = []

    def sit(table):
        while sessions:
            sessions.pop().close()
        sessions.append(saved(save, table, catalog_of()))
        return sessions[0]

    yield sit
    sessions.pop().close()


@pytest.fixture
def dealer():
    table = Blackjack.tables[0]
    return Dealer(Position(table, house_rules.preset(table), None, Shoe(DECK), {}, (), {}), Chance("test"))


def stakes(session):
    return {stake.spot: stake.cents // 100 for stake in session.host.table.view.stakes}


@pytest.mark.parametrize("game", [Blackjack, Roulette])
def test_both_conform(game):
    assert check_game(game, moves=80) is None


def test_a_split_and_double_at_the_limit_outlives_a_restart(sit):
    play(sit("blackjack"), "bet hand 500", "deal", "split", "double")
    session = sit("blackjack")
    assert (stakes(session), session.notices) == ({"hand": 1000, "split": 500}, [])


def test_conformance_finds_a_game_that_says_it_keeps_limits_and_does_not():
    class Mistaken(Blackjack):
        keeps_limits = True

    with pytest.raises(AssertionError, match="cannot be saved and loaded"):
        check_game(Mistaken)


def test_a_card_moves_from_one_pile_to_another(dealer):
    first, second = dealer.deal("hand"), dealer.deal("hand")
    dealer.move("hand", "split", 0)
    assert (dealer.cards("hand"), dealer.cards("split"), dealer.seen) == (
        (second,),
        (first,),
        (first, second),
    )


def test_a_face_down_card_moves_unseen(dealer):
    cards = [dealer.deal("hand", face_down=hidden) for hidden in (True, False, True)]
    dealer.move("hand", "split")
    assert (dealer._result()[0].piles, dealer.seen) == (
        {"hand": (None, cards[1]), "split": (None,)},
        (cards[1],),
    )
    dealer.reveal("split")
    dealer.reveal("hand")
    assert (dealer.cards("hand"), dealer.cards("split")) == (tuple(cards[:2]), (cards[2],))


@pytest.mark.parametrize("move", [("nowhere", "split"), ("hand", "hand"), ("hand", "split", 1)])
def test_a_card_that_is_not_there_cannot_move(dealer, move):
    dealer.deal("hand")
    with pytest.raises(ValueError, match="cannot move"):
        dealer.move(*move)


@pytest.mark.parametrize("moves", [["double"], ["split", "double", "double"]])
@pytest.mark.parametrize("restarts", [False, True])
def test_enter_repeats_the_bet_as_it_was_made_and_not_as_it_was_raised(sit, moves, restarts):
    session = sit("blackjack")
    for line in ("bet hand 25", "deal", *moves, ""):
        play(session, line)
        session = sit("blackjack") if restarts else session
    assert stakes(session) == {"hand": 25}


def test_a_stake_on_a_closed_spot_is_held_while_the_others_are_free(sit):
    session = sit("roulette")
    play(session, "bet prison 10", "deal", "bet 3-4 5")
    with pytest.raises(Refusal, match="A bet in prison waits"):
        play(session, "remove prison")
    assert "A bet in prison waits" in play(session, "remove all")
    assert stakes(session) == {"prison": 10}


def test_a_held_stake_on_an_open_spot_may_grow_but_not_come_back(sit):
    session = sit("roulette")
    play(session, "bet tip 1", "bet tip 2")
    with pytest.raises(Refusal, match="A tip is a tip"):
        play(session, "remove all")
    assert stakes(session) == {"tip": 3}


def test_place_adds_to_a_stake_that_is_there(dealer):
    dealer.place(Stake("hand", 500_00))
    assert dealer.place(Stake("hand", 1_50)) == Stake("hand", 501_50)
    assert dealer.stakes == (Stake("hand", 501_50),)
    with pytest.raises(ValueError, match="another kind"):
        dealer.place(Stake("hand", 1_00, copper=True))


@pytest.mark.parametrize(
    ("line", "stake"),
    [("straight", ("17", 5_00)), ("straight 8", ("8", 5_00)), ("straight 8 20", ("8", 20_00))],
)
def test_text_mode_fills_in_the_blanks_that_are_left_out(sit, line, stake):
    session = sit("roulette")
    play(session, line)
    assert [(it.pick, it.cents) for it in session.host.table.view.stakes] == [stake]


def test_a_required_blank_is_never_filled_in(save):
    with closing(saved(save, "faro")) as session:
        play(session, *["deal"] * 24)
        with pytest.raises(Refusal):
            play(session, "call")
        assert session.host.table.view.stakes == ()


@pytest.mark.parametrize("restarts", [False, True])
def test_enter_repeats_a_stake_that_was_placed_through_an_offer(sit, restarts):
    session = sit("roulette")
    for line in ("straight 3 50", "straight 8 20", "straight 8 1", "bet 5-4 2", "deal"):
        play(session, line)
        session = sit("roulette") if restarts else session
    play(session, "")
    assert session.books.net == -46_00
    play(session, "again")
    assert set(session.host.table.view.stakes) == {Stake("straight", 21_00, pick="8"), Stake("4-5", 2_00)}


def test_a_stake_placed_through_an_offer_and_taken_back_is_not_repeated(sit):
    session = sit("roulette")
    play(session, "straight 3 50", "bet 4-5 2", "remove straight", "deal", "again")
    assert stakes(session) == {"4-5": 2}


def test_a_family_of_spots_is_named_and_not_listed(sit):
    assert "prison, tip or a split such as 0-1" in play(sit("roulette"), "help")


def test_a_programs_bet_is_still_a_verb_and_its_text():
    assert Move.bet("K", 5, copper=True) == Move("bet", "K 5 copper") == ("bet", "K 5 copper")


def test_both_kits_export_what_a_stages_results_hold():
    assert window_kit.Settled is kit.Settled
    assert kit.Settled._fields == ("stake", "gain", "why")
