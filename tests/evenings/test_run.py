"""The rules of an evening, at every table."""

from itertools import combinations

import pytest

from evenings.playing import CATALOG, after, course, evening, moves
from tuxedo.client.announcements import announce
from tuxedo.client.snapshot import ENTER, REBET
from tuxedo.engine.prospects import has_prospects
from tuxedo.kit import POT, Move, Refusal, Settled, Stake
from tuxedo.kit.events import Dealt, Drawn, Placed
from tuxedo.kit.reducer import replay

TABLES = [listing.table.id for listing in CATALOG.listings() if has_prospects(listing.game)]
PUNTO = evening(150, 1000, 200, course("punto-banco", 3, spots=["player", "tie"]))
PLAYER_WINS = "9S KS KH 4S"


def a_round(run, bet):
    """Play on to the end of the round, hitting on five. Gives the run and its events."""
    events, finished = [], run.moment.round
    while run.moment.round == finished:
        offers, spots = [offer.verb for offer in run.snapshot().open_offers()], run.snapshot().open_spots()
        if run.moment.betting and not bet:
            line = "pass"
        elif spots and not run.snapshot().view.stakes:
            line = f"bet {spots[0].name} 25"
        else:
            line = next(verb for verb in ("hit", "war", "deal", "pick") if verb in offers)
        run, happened = run.after(run.host.completed(*moves(line)))
        events += happened
    return run, events


@pytest.mark.parametrize("table", [*TABLES, "war"])
def test_sitting_out_deals_the_same_cards_and_moves_no_money(with_war, table):
    it = evening(2500, 5000, 100, course(table, 30), catalog=with_war)
    betting = passing = after(it)
    for _ in range(30):
        view = passing.snapshot().view
        (betting, with_bet), (passing, without) = a_round(betting, True), a_round(passing, False)
        assert cards_in(with_bet) == cards_in(without) != []
        assert not any(isinstance(event, Placed | Settled) for event in without)
        for event in without:
            view = replay(view, event)
        assert view[3:] == passing.snapshot().view[3:]
    assert (passing.moment.over, passing.moment.purse) == (True, it.purse)


def cards_in(events):
    return [
        event.number if type(event) is Drawn else event for event in events if type(event) in (Dealt, Drawn)
    ]


def test_quick_picks_change_no_draw():
    it = evening(100, 200, 25, course("keno", 3))
    fussy = after(it, "pick quick", "pick quick", "deal", "pick quick", "deal", "deal")
    assert fussy.snapshot().view.state.drawn == after(it, "pass", "pass", "pass").snapshot().view.state.drawn


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("bet banker 25", "only on player or tie"),
        ("bet player 30", "steps of .25"),
        ("bet player 225", ".200"),
        ("bet player 175", "have only .150"),
        ("deal", "Place a bet first, or pass"),
        ("pass now", "takes nothing"),
    ],
)
def test_what_the_evening_does_not_allow_is_refused(line, why):
    with pytest.raises(Refusal, match=why):
        after(PUNTO, line)


def test_a_second_bet_takes_the_place_of_the_first():
    run = after(PUNTO, "bet player 150", "bet tie 25", "bet tie 25")
    assert (run.snapshot().view.stakes, run.snapshot().cents, run.moment.purse) == (
        (Stake("tie", 5000),),
        10000,
        15000,
    )
    last_turn = evening(100, 300, 50, course("faro", 1, skip=24))
    pick = after(last_turn).snapshot().options.offers[1].blanks[0].default
    called = after(last_turn, f"bet {after(last_turn).snapshot().open_spots()[0].name} 25", f"call {pick} 50")
    assert called.snapshot().view.stakes == (Stake("call", 5000, pick=pick),)


@pytest.mark.parametrize(("amount", "why"), [(75, "limit this evening"), (10, "steps of")])
def test_a_call_keeps_to_the_chip_and_the_limit(amount, why):
    it = evening(100, 300, 50, course("faro", 1, skip=24))
    with pytest.raises(Refusal, match=why):
        after(it, f"call {after(it).snapshot().options.offers[1].blanks[0].default} {amount}")


def test_a_pass_hands_back_the_bet_that_was_down():
    run = after(PUNTO, "bet player 150", "pass", deal=PLAYER_WINS)
    assert (run.moment.round, run.moment.purse, run.snapshot().cents) == (1, 15000, 15000)


def test_an_undecided_bet_comes_back_and_rebet_but_not_enter_makes_it_again():
    run = after(evening(100, 200, 50, course("farobank", 3)), "bet K 50", deal="AS 2S 3S")
    later, events = run.after(Move("deal"))
    assert (later.snapshot().view.stakes, later.snapshot().cents) == ((), 10000)
    assert (
        "your $50 on King (undecided) comes back"
        in list(announce(run.snapshot().view, run.snapshot().options, events))[-1].sentence
    )
    assert (later.host.meant_by(REBET), later.host.meant_by(ENTER)) == (moves("bet K 50"), moves("deal"))
    assert [offer.timer for offer in later.snapshot().options.offers] == [0, 0, 0]


def test_it_is_won_at_the_target_and_lost_when_no_bet_can_be_made():
    it = evening(100, 200, 100, course("punto-banco", 5))
    won, lost = (after(it, f"bet {spot} 100", "deal", deal=PLAYER_WINS) for spot in ("player", "banker"))
    assert [(run.moment.over, run.moment.won) for run in (won, lost)] == [(True, True), (True, False)]
    assert won.snapshot().open_offers() == won.snapshot().open_spots() == []
    with pytest.raises(Refusal, match="over"):
        lost.after(Move("pass"))


def test_change_that_would_buy_a_later_ticket_keeps_the_evening_alive():
    it = evening(27, 50, 25, course("punto-banco", 2), course("keno", 2))
    assert not after(it, "bet banker 25", "deal", deal=PLAYER_WINS).moment.over
    assert after(it, "bet banker 25", "deal", "pass", "pick quick", "deal", deal=PLAYER_WINS).moment.over


def test_the_end_of_a_course_leaves_the_old_table_for_playback():
    run = after(evening(100, 300, 50, course("punto-banco", 1), course("keno", 1)), "pass")
    assert (run.snapshot(just_played=True).view.table.id, run.snapshot().view.table.id) == (
        "punto-banco",
        "keno",
    )
    assert run.snapshot(just_played=True).view.cards("player")
    marked = run.after(Move("pick", "quick"))[0]
    assert marked.snapshot(just_played=True) == marked.snapshot()


@pytest.mark.parametrize("table", TABLES)
def test_the_key_for_a_pass_is_free_at_the_table(table):
    run = after(evening(100, 300, 50, course(table, 2)))
    options = (run if run.moment.betting else run.after(Move("deal"))[0]).snapshot().options
    keys = [key for spot in options.spots for key in (spot.key, spot.copper_key)]
    keys += [offer.key for offer in options.offers]
    assert (options.offers[-1].verb, keys.count(options.offers[-1].key)) == ("pass", 1)


@pytest.mark.parametrize("tables", list(combinations(TABLES, 2))[::3])
def test_the_key_for_a_pass_is_the_same_all_evening(tables):
    run, keys = after(evening(100, 300, 50, *(course(table, 1) for table in tables))), set()
    for _ in tables:
        run = run if run.moment.betting else run.after(Move("deal"))[0]
        keys.add(run.snapshot().options.offers[-1].key)
        run = run.after(Move("pass"))[0]
    assert len(keys) == 1 and keys != {""}


def test_the_evening_s_limit_replaces_the_house_s_but_not_a_case_card_s():
    seat = after(evening(2000, 4000, 1000, course("saloon", 1, skip=22))).snapshot()
    assert {spot.limit for spot in seat.open_spots()} == {250_00, 1000_00}


@pytest.mark.parametrize("table", ["baccarat", "chemin-de-fer", "punto-banco", "rouge-et-noir", "stuss"])
def test_a_regular_on_the_player_s_spot_fares_as_the_player_does(table):
    run, compared = after(evening(2500, 5000, 100, course(table, 100))), 0
    while not run.moment.over:
        stakes = [regular.stake for regular in run.regulars]
        run, events = a_round(run, True)
        (mine,) = [event for event in events if type(event) is Settled]
        assert mine.stake.purse == POT
        assert [regular.last_stake for regular in run.regulars] == stakes
        for regular in run.regulars:
            if regular.last_stake and regular.last_stake.spot == mine.stake.spot:
                assert regular.last_gain * mine.stake.cents == mine.gain * regular.last_stake.cents
                compared += 1
    assert compared > 10


def test_a_regular_on_the_other_hand_is_paid_by_the_cards_that_were_shown():
    run = after(evening(2500, 5000, 100, course("baccarat", 60)))
    while not run.moment.over:
        run = a_round(run, True)[0]
        right, house = (
            sum(min(c.rank, 10) for c in run.snapshot().view.cards(hand)) % 10 for hand in ("right", "house")
        )
        for regular in run.regulars:
            if regular.last_stake and regular.last_stake.spot == "right":
                assert regular.last_gain == regular.last_stake.cents * ((right > house) - (right < house))


def test_the_regulars_keep_their_habits_and_leave_when_they_are_broke():
    run = after(
        evening(200, 400, 150, course("punto-banco", 5, spots=["banker"])), deal=" ".join([PLAYER_WINS] * 5)
    )
    stakes = []
    for _ in range(5):
        stakes.append([regular.stake.cents // 100 if regular.stake else 0 for regular in run.regulars])
        run = run.after(Move("pass"))[0]
    assert list(zip(*stakes, strict=True)) == [(25,) * 5, (25, 50, 100, 25, 0), (150, 50, 0, 0, 0)]
