"""Banco with several people at the table."""

from itertools import permutations

import pytest

from games.baccarat.banco.arranging import (
    AVIATRIX,
    BANK_WINS,
    COMMODORE,
    HAND_WINS,
    HEIR,
    PROFESSOR,
    WIDOW,
    played,
    stakes,
    table,
)
from tuxedo.client.announcements import announce
from tuxedo.client.snapshot import open_offers, open_spots
from tuxedo.engine.host import TableHost, told
from tuxedo.kit import POT, Chance, Move, Refusal
from tuxedo.kit.events import Funded
from tuxedo.kit.reducer import replay
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS

WALLET = 1_000_000_00
FIVE = ("Ann", "Bob", "Cy", "Di", "Ed")


def company(deal="", guests=FIVE[:2], **start):
    """From the host's right sit the guests, and then the regulars who are left."""
    host = TableHost(table(deal, **start), {POT: WALLET})
    for name in guests:
        host = host.join(name, WALLET)
    return host


def gains(host):
    return {name: cents + host.table.staked(name) - WALLET for name, cents in host.wallets.items()}


def offered(host, player):
    return [offer.verb for offer in host.snapshot(player).open_offers()]


@pytest.mark.parametrize(("deal", "sign"), [(HAND_WINS, 1), (BANK_WINS, -1)])
def test_each_stake_is_paid_its_own_amount(deal, sign):
    host, _ = played(company(deal), "Ann: bet hand 10", "Bob: bet hand 20", "Bob: deal")
    assert gains(host) == {POT: 0, "Ann": sign * 10_00, "Bob": sign * 20_00}


@pytest.mark.parametrize("bets", [*permutations(["bet hand 120", "Ann: bet hand 120", "Bob: bet hand 120"])])
def test_the_bank_is_covered_from_its_right_in_any_order_of_bets_and_the_excess_is_handed_back(bets):
    host, _ = played(company(BANK_WINS), *bets, "Bob: deal")
    assert gains(host) == {POT: -120_00, "Ann": -80_00, "Bob": 0}


@pytest.mark.parametrize("bets", [("Bob: banco", "Ann: banco"), ("Ann: bet hand 200",)])
def test_the_banco_with_first_call_hands_every_other_stake_back(bets):
    host, _ = played(company(HAND_WINS), "bet hand 50", *bets, "deal")
    assert gains(host) == {POT: 0, "Ann": 200_00, "Bob": 0}


def test_the_regulars_stake_again_when_a_banco_is_taken_back():
    host = company()
    assert stakes(played(host, "Bob: banco", "Bob: remove all")[0].table) == stakes(host.table) != {}


def test_the_holder_is_asked_even_with_no_choice_and_nobody_else_sees_the_cards():
    host, _ = played(company("AS 3H 2D 4C 5D"), "Ann: banco", "pass")
    assert {name: offered(host, name) for name in host.people} == {POT: [], "Ann": ["hit"], "Bob": []}
    assert [str(card) for card in host.snapshot("Ann").view.seen] == ["AS", "2D"]
    assert host.snapshot("Bob").view.seen == host.table.view_for(COMMODORE).cards("hand") == ()
    with pytest.raises(Refusal, match="With 3 you must hit"):
        played(host, "Ann: stand")
    steps = played(host, "Ann: hit")[1]
    heard = {
        name: [
            f"{it.headline}. {it.sentence}"
            for it in announce(host.table.view_for(name), host.options(name), told(steps, name))
        ]
        for name in ("Ann", "Bob")
    }
    assert heard == {
        "Ann": [
            "You ask for a card. ",
            "The hand wins. Your 8 beats the Commodore's 7: you win $200 on the hand.",
        ],
        "Bob": ["Ann asks for a card. ", "The hand wins. Ann's 8 beats the Commodore's 7."],
    }


def test_only_its_owner_puts_a_person_s_bank_at_risk():
    host = company(BANK_WINS * 2, banker=POT)
    with pytest.raises(Refusal, match="It is the host's turn"):
        played(host, "Ann: bet hand 5")
    host, _ = played(host, "bank 100", "deal", "Ann: bet hand 5")
    assert played(host, "Ann: deal", "Bob: pass")[0].table.view.seen == host.table.view.seen
    host, _ = played(host, "pass")
    assert (host.table.staked("Ann"), host.table.options.turn) == (0, "Ann")
    assert host.snapshot("Ann").description[0] == "The shoe passes to you."


def test_a_person_takes_a_regular_s_seat_and_the_banker_s_last():
    view = company(banker=AVIATRIX).table.view
    assert view.players == (POT, AVIATRIX, "Ann", "Bob", HEIR, COMMODORE)
    assert view.state.waiting[-2:] == (PROFESSOR, WIDOW)
    assert {stake.purse for stake in view.stakes} == set(view.purses) == {AVIATRIX, HEIR, COMMODORE}
    full = company(guests=FIVE)
    assert (full.table.view.stakes, full.table.view.purses, full.table.options.turn) == ((), {}, "Ed")
    assert offered(played(full, "Ed: bank 50")[0], "Ed") == ["pass", "bank"]
    with pytest.raises(Refusal, match="no more seats"):
        full.join("Flo", WALLET)


def test_a_regular_whose_bank_nobody_stakes_against_passes_the_shoe():
    host, _ = played(company(guests=FIVE[:4]), "Cy: pass")
    assert (host.table.options.prompt, host.table.view.seen) == ("The shoe is yours", ())


def test_nobody_may_take_a_waiting_regular_s_name_or_bet_from_behind():
    with pytest.raises(Refusal, match="one of the regulars"):
        company(guests=["The colonel"])
    with pytest.raises(Refusal, match="only those who have a seat"):
        played(company().join("Cy", WALLET, behind=True), "Cy: bet hand 5")


@pytest.mark.parametrize("guests", [(), FIVE[:2], FIVE])
def test_money_is_conserved_with_the_regulars_and_the_commission_and_the_shoe_only_passes_right(guests):
    def in_all(host):
        view = host.table.view
        held = [*host.wallets.values(), *view.purses.values(), *(stake.cents for stake in view.stakes)]
        return sum(held) + view.state.commission

    host, chance, bankers, arrivals = (
        company(guests=guests, purses={HEIR: 60, WIDOW: 60}),
        Chance("1"),
        set(),
        0,
    )
    for _ in range(300):
        moves = []
        for name in host.people:
            options = host.options(name)
            moves += [host.completed(Move(it.verb).by(name)) for it in open_offers(host.table.view, options)]
            moves += [
                Move.bet("hand", 1 + chance.below(it.limit // 100)).by(name) for it in open_spots(options)
            ]
        expected = in_all(host)
        host, steps = host.play(chance.choice(moves))
        for step in steps:
            view = step.before.view
            for event in step.told_to(POT):
                if type(event) is Funded and event.cents is None:
                    assert view.purses[event.purse] < 50_00
                    expected -= view.purses[event.purse]
                elif type(event) is Funded:
                    expected, arrivals = expected + TEMPERAMENTS[event.purse].purse * 100, arrivals + 1
                view = replay(view, event)
                assert [stake.purse for stake in view.own_stakes] in ([], [POT])
            assert (step.after.view.state.shoe - step.before.view.state.shoe) % 6 <= 1
            bankers.add(step.after.view.state.shoe)
        assert in_all(host) == expected
    assert (len(bankers), arrivals > 0, host.table.view.state.commission > 0) == (6, guests != FIVE, True)
