"""Typed lines and their replies, for a person and for a script."""

import random
import re

import pytest

from support import CATALOG, play, practice
from terminal import balances, files, script, tuxedo
from tuxedo.engine.faults import GameFault
from tuxedo.kit import Refusal
from tuxedo.storage import savefile
from tuxedo.text import replies

TABLES = [listing.table.id for listing in CATALOG.listings()]
BAD_LINES = [
    *(("faro", f"bet K {amount}", "$1 to $500") for amount in ("0", "501", "2.5", "ten", "-5", "1e2", "٣")),
    ("faro", "bet", "a spot and an amount"),
    ("faro", "bet Z 5", "no spot 'Z'"),
    ("faro", "remove K", "no bet on King"),
    ("faro", "call 5 9 10", "three cards are left"),
    ("faro", "hit", "not a move here"),
    ("faro", "deal twice", "nothing after it"),
    ("faro", "quit now", "nothing after it"),
    ("faro", "again", "no earlier bet"),
    ("faro", "buy", "how much"),
    ("faro", "buy 30001", "$1 to $30,000"),
    ("faro", "demo 0", "1 to 100,000"),
    ("faro", "demo 5 cheat", "peekaboo"),
    ("faro", "table roulette", "no table 'roulette'"),
    ("faro", "table 99", "no table '99'"),
    ("faro", "\x1b[2J", "'?[2j'"),
    ("baccarat", "", "Place a bet first"),
    ("baccarat", "bet left 5 copper", "cannot be reversed"),
    ("keno", "pick 1 2 3 4 5 6 7 7", "twice"),
    ("keno", "pick 1 2 3 4 5 6 7 81", "1 to 80"),
    ("keno", "pick 1 2 3", "exactly 8"),
    ("keno", "bet ticket 5", "takes no bets"),
    ("acey-ducey", "bet between 5", "two cards first"),
]
VERBS = (
    "",
    "",
    "bet",
    "bet",
    "remove",
    "deal",
    "hit",
    "stand",
    "pass",
    "call",
    "pick",
    "again",
    "buy",
    "look",
)
WORDS = (
    "all",
    "quick",
    "copper",
    "0",
    "1",
    "5",
    "500",
    "501",
    "2.5",
    "$",
    "-",
    ",",
    "²",
    "İ",
    "\0",
    "9" * 400,
)


def figures(summary):
    return dict(re.findall(r"^ *(\S.*?)  +([-+$\d.,]+)$", summary, re.M))


@pytest.mark.parametrize(("table", "line", "cause"), BAD_LINES)
def test_a_bad_line_gets_one_sentence_and_changes_nothing(table, line, cause, save):
    script(table=table)
    before = files(save.parent)
    opening, reply = script(line, table=table).replies
    assert reply["ok"] is False
    assert cause in reply["error"]
    assert re.fullmatch(r"[^\n]+\.", reply["error"])
    assert all(reply[key] == opening[key] for key in ("pot_cents", "staked_cents", "count", "moves"))
    assert files(save.parent) == before


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_arbitrary_lines_give_no_traceback_lose_no_cent_and_change_nothing_if_refused(table):
    chance, session = random.Random(table), practice(table)
    for _ in range(250):
        options = session.host.table.options
        verb = chance.choice([*VERBS, *(offer.verb for offer in options.offers)])
        words = chance.choices(WORDS, k=chance.choice([0, 0, 1, 1, 2]))
        if verb in ("bet", "remove") and options.spots:
            words.insert(0, chance.choice(options.spots).name)
        before = session.books, session.host.table, session.visit
        try:
            assert play(session, " ".join([verb, *words]))
        except Refusal as refusal:
            assert not isinstance(refusal, GameFault), refusal
            assert (session.books, session.host.table, session.visit) == before
        assert balances(session.books)
    assert savefile.decode(savefile.encode(session.books))[0] == session.books


@pytest.mark.parametrize("table", TABLES)
def test_a_newcomer_who_types_what_is_suggested_is_never_refused(table):
    session = practice(table)
    for _ in range(6):
        hint = re.search(r"Try: (.*)\.$", "\n".join(replies.welcome(session)), re.M)[1]
        assert play(session, *hint.split(", ")[0].split(" and then "))


@pytest.mark.parametrize("table", TABLES)
def test_help_names_every_move_that_is_open(table):
    session = practice(table)
    listed = {line.split()[0] for line in play(session, "help").splitlines()}
    assert {offer.verb for offer in session.host.table.open_offers()} <= listed


def test_json_gives_one_object_on_opening_and_one_for_each_line():
    lines = ["BET Win $100.00", "deal", "bet win 5", "stand", "quit", "buy 5"]
    done = tuxedo("text", "chemin-de-fer", "--json", "--deal", "2S KS 3S 4S 10S", typed=lines)
    keys = ("ok", "pot_cents", "staked_cents", "count", "moves")
    assert [tuple(reply[key] for key in keys) for reply in done.replies] == [
        (True, 5000_00, 0, "OOOOOOOOOOOOO", []),
        (True, 4900_00, 100_00, "OOOOOOOOOOOOO", ["deal"]),
        (True, 4900_00, 100_00, "ONNOOOOOOOOOO", ["hit", "stand"]),
        (False, 4900_00, 100_00, "ONNOOOOOOOOOO", ["hit", "stand"]),
        (True, 5100_00, 0, "ONNNOOOOONOON", []),
        (True, 5100_00, 0, "ONNNOOOOONOON", []),
    ]
    assert ["error" in reply for reply in done.replies] == [False, False, False, True, False, False]
    assert done.replies[2]["piles"] == {"player": ["2S", "3S"], "house": [None, None]}
    assert (done.status, done.err) == (0, "")


def test_bets_with_the_same_odds_share_a_line():
    ace, others, _advice = play(practice("faro", "AS"), "odds").splitlines()
    assert ace == "Ace: -1.50%, wins 48.50%, loses 51.50%"
    assert "Jack; Queen; King: -2.02%" in others


def test_keno_has_no_count():
    assert script(table="keno").last["count"] is None


def test_with_no_table_named_a_person_gets_the_lobby_and_a_script_the_last_table():
    script("bet K 10", table="stuss")
    assert re.search(r"8  stuss .*\(\$10 in bets waiting\)", tuxedo("text").out)
    assert tuxedo("text", "--json").last["table"] == "stuss"


@pytest.mark.parametrize(
    "line", ["6", "rouge-et-noir", "Rouge et Noir", "table 6", "\ufefftable rouge et noir"]
)
def test_the_lobby_takes_a_name_or_a_number(line):
    assert "Rouge et noir. Two rows" in tuxedo("text", "--practice", typed=[line]).out


def test_the_tables_are_numbered_in_the_lobby_s_order():
    typed = [f"table {number}" for number in range(1, len(TABLES) + 1)]
    reached = [reply["table"] for reply in tuxedo("text", "--practice", "--json", typed=typed).replies[1:]]
    assert reached == [listing.table.id for family in CATALOG.families() for listing in family]


def test_a_tables_name_alone_goes_there_and_the_bets_left_behind_ride():
    done = script("bet K 10", "keno", "faro")
    assert [(reply["table"], reply["staked_cents"]) for reply in done.replies[2:]] == [
        ("keno", 0),
        ("faro", 10_00),
    ]


def test_face_down_cards_are_put_in_words_and_the_choice_is_spelled_out():
    assert play(practice("chemin-de-fer", "2S KS 3S 4S"), "bet win 5", "deal").splitlines() == [
        "Player 2S 3S; House face down",
        "Pot $4,995.00. Down: $5 on Win.",
        "Player has five. Try: stand, or hit.",
    ]


def test_an_empty_line_repeats_the_last_bet_and_deals():
    session = practice("chemin-de-fer", "9S KS KH 4S 9H KD KC 4H")
    play(session, "bet win 25", "", "")
    assert session.books.pot == 5050_00


def test_a_pot_too_small_for_a_bet_points_to_the_cashier(save):
    save.write_text("pot = 4.99")
    done = script("bet K 5", "buy 1", "bet K 5")
    assert "$4.99" in done.replies[1]["error"] and "buy" in done.replies[1]["error"]
    assert done.last["pot_cents"] == 99


def test_the_demo_stops_when_the_pot_cannot_pay(save):
    save.write_text("pot = 99.99")
    done = script("demo 5", table="punto-banco")
    assert (done.last["ok"], done.last["pot_cents"]) == (False, 99_99)


@pytest.mark.parametrize("ending", [["quit"], ["EXIT"], []], ids=["quit", "exit", "end of input"])
def test_leaving_shows_the_bets_the_pot_then_and_now_and_the_house_banks(ending):
    lines = ["bet K 25", "bet 5 10", "deal", *ending]
    done = tuxedo("text", "faro", "--deal", "AS KH KD", typed=lines)
    assert done.status == 0
    assert done.out.count("Good night.") == 1
    assert figures(done.out).items() >= {
        ("Bets placed", "2"),
        ("Pot on arrival", "$5,000.00"),
        ("Pot now", "$4,977.50"),
        ("Still riding", "$10.00"),
        ("Net, over all visits", "-$12.50"),
        ("Farobank", "+$12.50"),
        ("Keno", "$0.00"),
    }
