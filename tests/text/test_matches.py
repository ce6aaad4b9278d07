"""Matches and the Cup through the real command."""

import json

import pytest

from evenings.match.matches import BANKER_WINS, EXAMPLE, PLAYER_WINS
from terminal import tuxedo
from tuxedo.cli import arguments
from tuxedo.evenings.match.favours import FAVOURS

CODE = "1-K7M2Q"


@pytest.fixture
def play(tmp_path):
    def played(*typed, flags=(), deal=BANKER_WINS, change=("", "")):
        path = tmp_path / "match.toml"
        path.write_text(EXAMPLE.replace("rounds = 6", "rounds = 2").replace(*change), encoding="utf-8")
        return tuxedo("text", "--evening", path, "--seed", 1, "--deal", deal, *flags, typed=typed)

    return played


def test_json_follows_the_rivals_purse_and_holds_no_secret(play):
    typed = "bet player 50", "peek", "deal"
    said = play(*typed, flags=["--json"], change=("misdeal", "peek")).replies
    states = [reply["evening"] for reply in said]
    assert [it["rival_cents"] for it in states] == [300_00, 300_00, 300_00, 325_00]
    assert [it["peeked"] for it in states] == [None, None, "KS", None]
    assert [it["rival_bet"] for it in states] == [None] * 3 + [{"spot": "banker", "cents": 50_00}]
    assert [it["chance"] for it in states] == pytest.approx(
        [it["par"] - it["cost"] + it["luck"] for it in states]
    )
    other = play(*typed, flags=["--json"], change=("misdeal", "peek"), deal=PLAYER_WINS).replies
    assert other[:2] == said[:2]


def test_a_round_is_told_once_and_says_nothing_of_a_shoe_that_is_thrown_away(play):
    out = play("bet player 50", "", "keep", "bet player 25", "", "keep").out
    assert "The Professor answers" in out and out.count("The Professor wins $25.") == 1
    assert "This shoe" not in out and "Your chance after each round:" in out


def test_a_slid_bet_does_not_tell_the_rivals_result_twice(play):
    out = play("bet player 50", "", "quick hand", change=("misdeal", "quick-hand")).out
    assert "Nobody saw a thing" in out and out.count("The Professor wins $25.") == 1


def test_a_misdeal_is_told_apart_from_the_deal_that_it_undoes(play):
    out = play("bet player 50", "", "misdeal", flags=["--json"]).last["text"]
    (cards,) = [line for line in out if line.startswith("Player ") and ";" in line]
    assert all(len(hand.split()) in (3, 4) for hand in cards.split(";"))


def test_the_prompt_gives_the_form_of_a_bet_and_suggests_none(play):
    out = play("bet player 50", "", change=("misdeal", "quick-hand")).out
    assert "You may type bet player AMOUNT or bet banker AMOUNT." in out and "Try:" not in out
    assert "You may type keep or quick-hand. One quick hand in three is seen, and loses the match." in out


def test_help_explains_the_deal_and_the_favours(play):
    typed = "help", "help deal", "help favours", "help low limit"
    _, listed, deal, every, one = (" ".join(it["text"]) for it in play(*typed, flags=["--json"]).replies[:5])
    assert FAVOURS["misdeal"].effect in listed and "repeating" not in listed and "answers your bet" in deal
    assert all(it.effect in every for it in FAVOURS.values()) and FAVOURS["low-limit"].advice in one


def test_a_match_is_never_called_an_evening(play):
    typed = "buy 10", "demo 1", "tables", "table faro", "review", "retry 1", "help", "bet player 1000", "quit"
    done = play(*typed)
    assert "evening" not in (done.out + done.err).lower()


def test_a_peeked_card_is_named_in_words(play):
    assert "The next card is the king of spades." in play("peek", change=("misdeal", "peek")).out


def test_a_new_table_brings_the_habit_in_its_own_words(play):
    second = 'true }\n[[courses]]\ntable = "rouge-et-noir"\nrounds = 1\nspots = ["noir", "rouge"]'
    typed = ["bet banker 25", "", "keep"] * 2
    assert "he backs Noir" in play(*typed, change=("true }", second)).out


def test_a_favour_that_this_table_does_not_allow_says_so(play):
    acey = 'true }\n[[courses]]\ntable = "acey-ducey"\nrounds = 1'
    change = EXAMPLE[EXAMPLE.index("misdeal") :].replace("= 6", "= 2")
    change = change, change.replace("misdeal", "quick-hand").replace("true }", acey)
    out = play(*["bet banker 25", "", "keep"] * 2, change=change).out
    assert out.count("But Acey-ducey has no other spot") == 1


def test_spoken_has_no_signs_to_stumble_on(play):
    typed = "bet player 125", "", "misdeal", "look", "hint", "bet player 25", ""
    out = play(*typed, flags=["--spoken"]).out
    assert "At the start" in out and not {"#", "|"} & set(out) and " KS" not in out


@pytest.mark.slow
def test_the_cup_in_json_from_its_first_line_to_its_last():
    first = tuxedo("text", "--cup", CODE, "--json").last
    cup = first["cup"]
    assert (cup["code"], cup["grade"], cup["match"], cup["over"]) == (CODE, 1, 1, False)
    assert (len(cup["matches"]), cup["matches"][-1]["rival"]) == (5, "champion")
    assert cup["chance"] == first["evening"]["chance"] < first["evening"]["match_chance"]
    favour = cup["matches"][0]["offered"][0]
    said = tuxedo("text", "--cup", "--json", typed=["look", "next", f"take {favour}", "resign"]).replies
    assert [reply["ok"] for reply in said] == [True, True, False, True, True]
    assert "On offer:" in said[1]["text"] and said[3]["evening"]["favours"] == [favour]
    assert (said[-1]["cup"]["over"], said[-1]["cup"]["lifted"]) == (True, False)
    assert {reply["pot_cents"] for reply in said} == {5000_00} and "cup/" not in json.dumps(said)


@pytest.mark.slow
def test_a_cups_review_says_that_its_chances_are_of_the_cup():
    offered = tuxedo("text", "--cup", CODE, "--json").last["cup"]["matches"][0]["offered"]
    typed = [f"take {offered[0]}", *["bet player 25", "deal", "keep"] * 4]
    assert "Your chance of the Cup after each round:" in tuxedo("text", "--cup", typed=typed).out


@pytest.mark.parametrize("typed", ["1k7m2q", "1 K7M2Q", " 1–k7m2q "])
@pytest.mark.slow
def test_a_code_is_read_however_it_is_typed(typed):
    assert tuxedo("text", "--cup", typed, "--json").last["cup"]["code"] == CODE


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["--cup", "2"], "Grade 2 opens when"),
        (["--cup", "9"], "not a Cup's code"),
        (["--cup", "1-K7M2"], "not a Cup's code"),
        (["faro", "--cup"], "chooses its own tables"),
        (["--cup", "--evening", "first-night"], "chooses its own tables"),
        (["--evening", "cup"], "play it with --cup"),
    ],
)
def test_flags_that_are_refused(words, why):
    done = tuxedo("text", *words)
    assert (done.status, done.out) == (2, "") and why in done.err


def test_letters_after_the_flag_are_not_taken_for_a_code():
    args = arguments.parse(["--cup", "MS"])
    assert (args.cup, args.letters) == ("", ["MS"])
