"""Several players at one table: their money, their turns and their secrets."""

import json
from collections import Counter
from contextlib import suppress
from itertools import permutations

import pytest
from pydantic_core import to_jsonable_python

import tuxedo
from support import CATALOG
from tuxedo.client.snapshot import ENTER, REBET, ShortOfMoney, open_offers, open_spots
from tuxedo.engine import coach, house_rules
from tuxedo.engine.host import TableHost, told
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Card, Chance, Move, Refusal, Settled
from tuxedo.kit.events import Dealt, Finished, Funded, Placed
from tuxedo.kit.reducer import gain_of

PEOPLE = (POT, "Ann", "Bob")
WALLET = 20_000_00
SEVERAL = [listing.table.id for listing in CATALOG.listings() if listing.game.seats > 1]
ALL_BET_AT_ONCE = [table for table in SEVERAL if table != "tabletop" and "keno" not in table]


def three_at(table, deal="", key="1"):
    listing = CATALOG.find(table)
    host = TableHost.open(
        TableState.new(listing, house_rules.preset(listing.table), key, deal.split()), WALLET
    )
    return host.join("Ann", WALLET).join("Bob", WALLET)


def after(host, *lines):
    """Each line is `NAME: move`, or a move of the pot's. Gives the host and every step."""
    steps = []
    for line in lines:
        actor, _, typed = line.rpartition(": ")
        host, made = host.play(Move(*typed.split(maxsplit=1)).by(actor))
        steps += made
    return host, steps


def random_play(host, moves, key):
    """Yields each move's steps, and the host that follows."""
    chance = Chance(key)
    for _ in range(moves):
        player = chance.choice(
            [it for it in PEOPLE if open_offers(host.table.view_for(it), host.options(it))] or PEOPLE
        )
        move = coach.next_move(host.table, "demo", chance, player).move
        if (spots := open_spots(host.options(player))) and chance.below(2):
            move = Move.bet(chance.choice(spots).name, 1 + chance.below(40)).by(player)
        with suppress(Refusal):
            host, steps = host.play(move)
            yield host, steps


def test_every_table_of_the_pot_seats_several():
    alone = {listing.table.id for listing in CATALOG.listings()} - set(SEVERAL)
    assert alone == {"brace", "den"}


@pytest.mark.parametrize("table", [table for table in SEVERAL if table != "tabletop"])
def test_money_is_conserved_and_everybody_gets_to_play(table):
    gains, decided = Counter(), set()
    for host, steps in random_play(three_at(table), 400, table):
        for event in (event for step in steps for event in step.events if type(event) is Settled):
            gains[event.stake.purse] += event.gain
            decided.add(event.stake.purse)
        assert [host.wallets[it] + host.table.staked(it) for it in PEOPLE] == [
            WALLET + gains[it] for it in PEOPLE
        ]
    assert decided >= set(PEOPLE)


@pytest.mark.slow
def test_the_tabletop_s_checks_are_conserved_and_no_wallet_moves():
    host, _ = after(three_at("tabletop"), "seat d8 Doc", "begin")
    start, decided = host, set()
    held = Counter(host.table.view.purses)
    for host, steps in random_play(start, 400, "tabletop"):
        for event in (event for step in steps for event in step.events):
            if type(event) is Settled:
                held[event.stake.purse] += event.gain
                decided.add(event.stake.purse)
            elif type(event) is Funded:  # A new game, or a character sits down.
                held[event.purse] = event.cents
        assert {it: cents + host.table.staked(it) for it, cents in host.table.view.purses.items()} == held
        assert host.wallets == {POT: WALLET}
    assert decided >= {"Ann", "Bob", "Doc"}


@pytest.mark.parametrize("table", ALL_BET_AT_ONCE)
def test_the_order_of_the_bets_never_changes_a_payout(table):
    for seed in range(12):
        host, chance = three_at(table, key=str(seed)), Chance(f"bets {seed}")
        host = host if host.table.open_spots() else host.play(Move("deal"))[0]
        spots = host.table.open_spots()
        bets = [Move.bet(chance.choice(spots).name, 5 + 5 * chance.below(3)).by(player) for player in PEOPLE]
        endings = set()
        for order in permutations(bets):
            playing = host
            for bet in order:
                playing, _ = playing.play(bet)
            playing, _ = playing.play_round(first_offer)
            endings.add((tuple(playing.wallets.items()), playing.table.view.seen))
        assert len(endings) == 1


def first_offer(host):
    player = host.table.options.turn or POT
    return Move(host.options(player).offers[0].verb).by(player)


@pytest.mark.parametrize("table", SEVERAL)
def test_a_player_is_sent_plain_data_with_no_key_and_no_card_that_is_not_theirs_to_see(table):
    for host, steps in random_play(three_at(table, key="the secret key"), 60, table):
        shoe = host.table.position.shoe
        for player in PEOPLE:
            snapshot, events = host.snapshot(player), told(steps, player)
            assert "secret key" not in json.dumps(to_jsonable_python([snapshot, events]))
            held = [card for pile, card in shoe.hidden if shoe.holders.get(pile) == player]
            assert snapshot.view.seen == (*shoe.seen, *held)
            face_down = Counter(pile for pile, _ in shoe.hidden if shoe.holders.get(pile) != player)
            assert face_down == Counter(
                pile for pile, cards in snapshot.view.piles.items() for card in cards if card is None
            )


LEFT_7_RIGHT_3_HOUSE_4 = "7S 3S 4S KS KH KD"


@pytest.mark.parametrize(
    ("bets", "house_cards"),
    [
        # Right draws an 8, against which a 4 stands. Against Left, which stands, a 4 draws.
        (["bet left 20", "Ann: bet right 10"], 3),
        (["bet left 10", "Ann: bet right 20"], 2),
        (["bet left 10", "Ann: bet right 10"], 2),
        (["bet left 10", "Ann: bet right 15", "Bob: bet left 10"], 3),
        (["bet left 10", "Ann: bet cheval 500"], 3),
    ],
)
def test_the_house_answers_the_hand_with_more_money_and_right_if_they_are_equal(bets, house_cards):
    host, _ = after(three_at("baccarat", f"{LEFT_7_RIGHT_3_HOUSE_4} 8C"), *bets, "deal")
    assert len(host.table.view.cards("house")) == house_cards


@pytest.mark.parametrize(
    ("bets", "chooser"),
    [
        (["bet win 10", "Ann: bet win 20"], "Ann"),
        (["Bob: bet win 10", "Ann: bet win 10"], "Ann"),
        (["bet lose 500", "Bob: bet win 1"], "Bob"),
        (["Bob: bet lose 5"], "Bob"),
        (["bet lose 5", "Bob: bet lose 5"], None),
    ],
)
def test_the_choice_on_five_is_the_largest_stake_s_that_wants_the_hand_to_win(bets, chooser):
    host, steps = after(three_at("chemin-de-fer", "5S 6S KS KH"), *bets, "deal")
    assert host.table.options.turn == chooser
    if chooser is None:
        assert (len(host.table.view.cards("player")), steps[-1].ends_round) == (3, True)
    else:
        with pytest.raises(Refusal, match=f"It is {chooser}'s turn"):
            host.play(Move("hit"))
        assert after(host, f"{chooser}: stand")[1][-1].ends_round


def test_a_pass_hands_back_only_the_passer_s_bet():
    host, steps = after(
        three_at("acey-ducey", "AS KS 7H"), "deal", "bet between 10", "Ann: bet between 20", "pass"
    )
    assert (host.wallets, steps[-1].ends_round) == ({POT: WALLET, "Ann": WALLET + 20_00, "Bob": WALLET}, True)


def test_each_keno_ticket_is_paid_from_the_one_draw_and_its_marks_are_its_owner_s():
    host, steps = after(
        three_at("keno-lounge", "1 2 3"),
        *("Ann: pick 1 2", "Ann: ticket", "Bob: pick 3", "Bob: draws 2", "Bob: ticket", "pick 1", "deal"),
    )
    assert (gain_of(steps[-1].events, "Ann"), gain_of(steps[-1].events, POT)) == (15_00 - 1_20, 3_60 - 1_20)
    assert gain_of(steps[-1].events, "Bob") in (3_60 - 2_40, 7_20 - 2_40)
    assert "Your numbers are 1 2." in repr(told(steps, "Ann"))
    assert "1 2" not in repr([told(steps, "Bob"), host.snapshot("Bob").view.state.markings])


def test_enter_and_rebet_repeat_a_player_s_own_bets_even_after_a_round_sat_out():
    host, _ = after(three_at("rouge-et-noir"), "Ann: bet noir 5", "Bob: bet rouge 7", "Ann: deal")
    host, _ = after(host, "Bob: bet inverse 9", "Bob: deal")
    assert host.meant_by(ENTER.by("Ann")) == [Move.bet("noir", 5), Move("deal")]
    assert [(move, move.actor) for move in host.meant_by(REBET.by("Bob"))] == [
        (Move.bet("inverse", 9), "Bob")
    ]
    with pytest.raises(Refusal, match="no earlier bet"):
        host.meant_by(REBET)


def test_nobody_spends_or_takes_back_another_s_money():
    host = three_at("punto-banco")._replace(wallets={POT: WALLET, "Ann": 10_00, "Bob": 0})
    host, _ = after(host, "Ann: bet tie 10", "remove all")
    assert host.table.staked("Ann") == 10_00
    with pytest.raises(ShortOfMoney):
        after(host, "Bob: bet tie 1")
    with pytest.raises(Refusal, match="not at this table"):
        after(host, "Cy: bet tie 1")


def test_one_who_bets_from_behind_is_paid_with_the_rest_unseen_and_has_no_say():
    host = three_at("baccarat", f"{LEFT_7_RIGHT_3_HOUSE_4} 8C 2C").join("Cy", 500_00, behind=True)
    host, bets = after(host, "bet left 1", "Cy: bet right 500")
    assert [stake.purse for stake in host.table.view.stakes] == [POT]
    with pytest.raises(Refusal, match="not play the cards"):
        after(host, "Cy: deal")
    host, steps = after(host, "deal")
    assert (len(host.table.view.cards("house")), host.wallets["Cy"]) == (3, 0)
    assert "Cy" not in repr(told([*bets, *steps], "Ann"))


@pytest.mark.parametrize(
    ("table", "name", "why"),
    [
        ("faro", "ann", "already at this table"),
        ("faro", "", "A name is 1 to 24"),
        ("faro", " Cy", "A name is 1 to 24"),
        ("faro", "C\x1by", "A name is 1 to 24"),
        ("acey-ducey", "Cy", "once this round is over"),
    ],
)
def test_a_seat_is_refused_with_the_reason(table, name, why):
    with pytest.raises(Refusal, match=why):
        after(three_at(table), "deal")[0].join(name, WALLET)


def test_a_game_that_declares_no_seats_takes_one_person():
    with pytest.raises(Refusal, match="no more seats"):
        tuxedo.sit("brace").join("Ann")


def test_a_program_seats_friends_and_each_hears_of_the_others_moves():
    table = tuxedo.sit("punto-banco", deal="KS 9S KH QS")
    ann = table.join("Ann")
    ann.bet("banker", 100)
    table.bet("player", 10)
    table.play("deal")
    assert (table.pot_cents, ann.pot_cents, ann.view.viewer) == (4990_00, 5095_00, "Ann")
    heard = ann.news()
    assert (type(heard[0]), heard[1], type(heard[-1])) == (Placed, Dealt("player", Card(13, "S")), Finished)
    assert (ann.news(), [type(event) for event in table.news()]) == ([], [Placed])
