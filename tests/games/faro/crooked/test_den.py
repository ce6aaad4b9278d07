"""The skinning den: each method's evidence and account, the lessons, and what a player can pay for."""

import re
from functools import cache

import pytest

from games.faro.crooked.sitting import after, dealt_out, den, holding, purse, verbs, with_state
from support import play, practice, shown
from tuxedo.client.aloud import recital
from tuxedo.kit import Move, Refusal
from tuxedo.kit.events import Said
from tuxedo_faro.brace import coach
from tuxedo_faro.brace.review import review
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.base import Weight
from tuxedo_faro.sleights.record import NAMES

BAIT = ("remove all", "bet high 50")


@cache
def baited(name, seed=1):
    """A deck played out by someone who keeps tabs and looks the box over."""
    return after(dealt_out(after(holding(den(name, seed=seed), 9000), "tabs"), *BAIT), "inspect")


def weights(seat):
    return {name: clue.weight for name, clue in coach.clues(seat.view).items()}


@pytest.mark.parametrize("name", NAMES)
def test_a_method_leaves_proof_of_itself_and_of_no_other(name):
    decks = [weights(baited(name, seed)) for seed in range(1, 5)]
    proofs = [[other for other, weight in deck.items() if weight is Weight.PROOF] for deck in decks]
    assert proofs.count([name]) >= 3


@pytest.mark.slow
def test_honest_decks_raise_false_alarms_of_every_kind_but_no_proof():
    decks = [weights(baited("square", seed)) for seed in range(1, 41)]
    assert {name for deck in decks for name in deck if deck[name] is Weight.SUSPICION} == set(NAMES)
    assert sum(Weight.PROOF in deck.values() for deck in decks) <= 1


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("mirror", "Mirror box: there is a slit in its side"),
        ("mirror", "glint"),
        ("needle", "rivet"),
        ("cappers", "strangers ++"),
        ("two-card", "The box is empty."),
        ("shifting", "bet moved"),
        ("sand", "The box has a thick front."),
        ("woven", "The shuffle was woven. Twins: "),
        ("casekeeper", "Your tabs "),
    ],
)
def test_the_evidence_can_be_read(name, words):
    assert words in "\n".join(shown(baited(name)).description)


@pytest.mark.parametrize("name", NAMES)
def test_neither_the_words_nor_the_odds_add_the_evidence_up(name):
    seat = baited(name)
    told = " ".join([*shown(seat).description, *recital(shown(seat)), seat.game.odds(seat.view).advice])
    assert not re.search(r"\d+ of \d+|disagree|still to play|accuse", told)


def test_the_croupier_tells_each_strangers_luck_as_it_comes():
    seat, told = den("square"), {}
    while seat.view.state.phase == "play":
        seat, events = seat.after(Move("deal"))
        told[seat.view.state.signs[-1].detail] = events[-1].reason.partition(".")[0]
    assert [told[luck] for luck in ("++", "+-", "-+", "--")] == [
        "Both strangers win",
        "The Drover wins and the Singer loses",
        "The Singer wins and the Drover loses",
        "Both strangers lose",
    ]


def test_each_catch_opens_with_a_scene_of_its_own():
    assert len({shown(after(baited(name), f"accuse {name}")).description[0] for name in NAMES}) == 9


@pytest.mark.parametrize("name", NAMES)
def test_the_account_shows_where_it_was_and_what_gave_it_away(name):
    seat = after(baited(name), f"accuse {name}")
    told = review(seat.view)
    assert told.lessons[0].startswith("What gave it away: ")
    assert (
        [row.turn for row in told.rows if row.note] == sorted(it.turn for it in seat.view.state.played) != []
    )
    assert seat.view.state.bounty == 200_00


@pytest.mark.parametrize("name", ["mirror", "needle", "sand", "shifting"])
def test_a_catch_returns_half_of_what_the_tricks_cost(name):
    seat = after(baited(name), f"accuse {name}")
    assert 2 * seat.view.state.put_right == sum(trick.cost for trick in seat.view.state.tricks) >= 100_00


def test_a_shifted_bet_is_said_to_lie_elsewhere():
    seats = (after(den("shifting", deal="AS 5S 9S", seed=seed), "bet 9 10") for seed in range(20))
    seat, events = next(it for it in (seat.after(Move("deal")) for seat in seats) if it[0].view.stakes)
    [stake], said = seat.view.stakes, [event.detail for event in events if type(event) is Said]
    assert f"When you look back, your bet of $10 lies on {'Eight' if stake.spot == '8' else 'Ten'}." in said


def test_a_crooked_casekeeper_covers_for_a_two_card_box():
    seat = dealt_out(holding(den("two-card", "casekeeper"), 9000), *BAIT)
    assert len(seat.view.unseen()) > 1
    assert {len(rank.partition(":")[2]) for rank in shown(seat).description[0].split()[1:]} == {4}


@pytest.mark.parametrize(
    ("name", "looks"), [("mirror", 1), ("sand", 2), ("needle", 2), ("two-card", None), ("square", None)]
)
def test_a_look_finds_a_mirror_and_taking_the_box_apart_all_but_a_locked_one(name, looks):
    seat, paid = den(name), []
    while "inspect" in verbs(seat):
        seat = after(seat, "inspect")
        paid.append(2000 - purse(seat))
    assert paid == [20, 80][:looks]
    assert ("He has not used it yet" in " ".join(shown(seat).description)) == bool(looks)


def test_the_count_and_the_odds_come_with_tabs():
    seat = after(den("square"), "tabs")
    assert (bool(den("square").options.blind), seat.options.blind, purse(seat)) == (True, "", 1990)


def test_a_tipped_casekeeper_is_often_right_unless_he_is_the_cheat():
    def whispers(name):
        return [after(den(name, seed=seed), "tip").view.state.signs[-1].detail for seed in range(40)]

    assert 20 < whispers("needle").count("I would not trust that box.") < 34
    assert 24 < whispers("square").count("I have seen nothing amiss.") < 37
    assert set(whispers("casekeeper")) == {"I have seen nothing amiss."}


@pytest.mark.parametrize("name", ["stacked", "woven"])
def test_snowing_out_undoes_what_is_done_to_the_cards(name):
    assert after(den(name), "snow", f"accuse {name}").view.state.bounty == -300_00


@pytest.mark.slow
def test_a_newcomer_is_taught_each_method_before_it_is_used_and_only_after_catching_the_last():
    seat, lessons, doubles = practice("den").host.table, [], []
    while seat.view.state.mastered < len(NAMES):
        state = seat.position.state
        if state.page == "lesson":
            lessons.append(shown(seat).description[0])
        doubles += [state.known] * bool(state.second)
        assert set(state.methods) <= set(NAMES[: len(lessons)])
        assert state.mastered >= len(lessons) - 1
        seat, _ = seat.after(seat.game.advise(seat.view, None, None).move)
    assert [lesson.split()[-1] for lesson in lessons] == [f"{name}." for name in NAMES]
    assert min(doubles) >= 6


def test_no_sign_shows_of_a_method_that_has_not_been_taught():
    decks = [dealt_out(den("square", seed=seed, known=1), *BAIT) for seed in range(8)]
    assert {sign.kind for deck in decks for sign in deck.view.state.signs} == {"glint", "court"}


@pytest.mark.parametrize(
    ("charge", "bounty"), [("needle", 200), ("needle and cappers", 400), ("needle sand", -300)]
)
def test_two_at_once_pay_for_each_that_is_named_unless_one_is_wrong(charge, bounty):
    seat = after(dealt_out(den("needle", "cappers"), *BAIT), f"accuse {charge}")
    assert seat.view.state.bounty == bounty * 100


@pytest.mark.parametrize("name", NAMES)
def test_a_method_is_named_by_its_word_its_title_or_its_number(name):
    phrases = name, f"the {methods.METHODS[name].title.upper()}", str(NAMES.index(name) + 1)
    assert [methods.named(phrase.split()) for phrase in phrases] == [[name]] * 3


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("accuse", "Name the method"),
        ("accuse miror", "not 'miror'"),
        ("accuse sand", "not had that lesson yet"),
        ("accuse mirror stacked", "one method at a time"),
    ],
)
def test_a_charge_that_cannot_be_made_is_refused(line, why):
    with pytest.raises(Refusal, match=why):
        after(den("mirror", known=2), line)


def test_a_deck_may_be_called_square_early_and_the_bets_come_back():
    seats = [after(den(name), "deal", "bet K 10", "review") for name in ("square", "mirror")]
    assert [(purse(seat), seat.view.state.record.right) for seat in seats] == [(2000, 1), (2000, 0)]


def test_the_notebook_tells_every_method_met():
    session = practice("den")
    assert "Mirror box (accuse mirror). A tiny mirror" in play(session, "notebook")
    seat = after(with_state(session.host.table, known=3, mastered=2), "close", "notebook")
    assert len([line for line in shown(seat).description if "(accuse " in line]) == 3


def test_the_account_explains_every_false_charge_even_beside_two_true_methods():
    seat = after(dealt_out(holding(den("mirror", "cappers"), 9000), *BAIT), "accuse stacked needle")
    told = review(seat.view).lessons
    assert (len(told), "split" in told[2], "rivet" in told[3]) == (4, True, True)


@pytest.mark.parametrize("name", ["square", "two-card", "shifting"])
def test_the_account_agrees_with_the_table_in_every_turn(name):
    seat, shown = holding(den(name), 9000), []
    while seat.view.state.phase == "play":
        held = purse(seat := after(seat, "remove all"))
        seat = after(seat, "bet high 50", "bet red 5", "deal")
        riding = sum(stake.cents for stake in seat.view.stakes)
        shown.append(
            (*seat.view.cards("loser"), *seat.view.cards("winner"), 100 * (purse(seat) - held) + riding)
        )
    assert [(row.loser, row.winner, row.gain) for row in review(after(seat, "review").view).rows] == shown
