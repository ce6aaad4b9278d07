"""With `--spoken`, no shorthand reaches the ear and nothing that matters is left out."""

import re

import pytest

from notation import notation_in
from support import CATALOG, announced, play, practice
from terminal import tuxedo
from tuxedo.client import aloud
from tuxedo.client.announcements import stake_label
from tuxedo.kit import DECK, JOKER, Card, Move, Refusal, Stake, messages
from tuxedo.kit.events import Dealt, Revealed
from tuxedo.text import replies
from tuxedo.text.commands import Commands
from tuxedo_faro.casekeeper import paper_tabs

TABLES = [listing.table.id for listing in CATALOG.listings()]
CAPITALS = re.compile(r"\b[A-Z]{2,}\b|\b[\dA-W]{13}\b")
"""Beads, coups and the count."""


def shorthand_in(lines):
    return notation_in(lines) + list(filter(CAPITALS.search, lines))


def listening(table, deal="", **rules):
    session = practice(table, deal, **rules)
    session.change_settings(spoken=True)
    return session


def heard(session, *lines):
    commands = Commands(session)
    return [commands.as_told(commands.run(line)) for line in lines][-1]


@pytest.mark.parametrize(
    "line",
    ["Soda 7H", "This shoe: PTPPB", "Tabs  6:0+", "8 [70]", "Count 4443444344444", "for -$5", "on Q-K"],
)
def test_shorthand_is_known_when_it_is_seen(line):
    assert shorthand_in([line]) == [line]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_no_shorthand_reaches_the_ear(table):
    session = listening(table)
    commands = Commands(session)
    lines = commands.as_told(commands.opening())
    for _ in range(75):
        move = session.advice(peekaboo=False).move
        lines += heard(session, " ".join(move)) + commands.as_told(aloud.table(session.snapshot))
    asked = ("bet Q-K 900", "remove Q-K", "bet nowhere 5", "5 on A-K", "king", "help call", "call 2 2 1")
    for line in (
        *asked,
        "demo 3 peekaboo",
        "demo 30",
        "look",
        "count",
        "odds",
        "help",
        "help bet",
        "pot",
        "ledger",
        "tables",
        "quit",
    ):
        try:
            lines += heard(session, line)
        except Refusal as refusal:
            lines += commands.as_told([str(refusal)])
    assert shorthand_in(lines) == []


@pytest.mark.parametrize("table", TABLES)
def test_every_card_that_is_shown_is_heard(table):
    session = listening(table)
    for _ in range(40):
        played = session.play(session.advice(peekaboo=False).move)
        said = " ".join(replies.changes(played, spoken=True))
        shown = [event.card for event in played.events if isinstance(event, Dealt)]
        shown += [card for event in played.events if isinstance(event, Revealed) for card in event.cards]
        assert [card for card in shown if card and card.said not in said] == []


@pytest.mark.parametrize("table", TABLES)
def test_what_is_suggested_aloud_can_be_typed_back(table):
    session = listening(table)
    for _ in range(4):
        welcome = "\n".join(Commands(session).as_told(replies.welcome(session)))
        assert play(session, re.search(r"Try: (.*)\.$", welcome, re.M)[1].split(", ")[0])


def test_an_evening_and_its_review_are_told_in_sentences():
    lines = ["look", "odds", "help", "rules?", "50 on ace and deal", *["pass"] * 7, "retry 1", "hint"]
    out = tuxedo("text", "--evening", "keeping-cases", "--spoken", "--seed", 3, typed=lines).out.splitlines()
    assert "At the start, 41.7%, with $800." in out
    assert any(re.fullmatch(r"After round 8, 0%, with \$\d+\..*", line) for line in out)
    assert any(re.search(r"the Duchess (wins|loses) \$\d+ on .+ and has \$", line) for line in out)
    assert shorthand_in(out) == []


def test_a_turn_of_faro_tells_only_the_ranks_that_changed():
    assert heard(listening("faro", "AS 6H 2D 9C 6S"), "deal", "deal")[:-1] == [
        "Loser: nine of clubs. Winner: six of spades.",
        "Nine loses, Six wins. Turn 2.",
        "Turn 3 of 25 is next.",
        "Sixes out: a loser, a winner. 2 left.",
        "Nines out: a loser. 3 left.",
    ]


def test_tabs_kept_by_another_are_read_out_as_theirs():
    assert messages.aloud(
        paper_tabs({6: "0+", 7: "", 10: "s0+h"}, "The casekeeper disagrees")
    ).splitlines() == [
        "The casekeeper disagrees: Sixes out: a loser, a winner. 2 left.",
        "The casekeeper disagrees: Tens out: the soda, a loser, a winner, in hock. None left.",
    ]


def test_the_ear_like_the_eye_gets_the_casekeeper_where_a_character_may_keep_no_tabs():
    unskilled, skilled = (
        heard(listening("tabletop"), f"seat {die}", "begin", "look") for die in ("d4", "d6")
    )
    assert {line.startswith("Casekeeper: ") for line in unskilled if " out: " in line} == {True}
    assert {line.startswith("Casekeeper: ") for line in skilled if " out: " in line} == {False}


def test_the_shoe_and_the_ticket_are_sentences():
    shoe = listening("punto-banco", "9S KS KH 4S  8S 8H KD KC  9H QS QH 4H  9D JS JH 4D")
    assert "This shoe went: Player, then a tie, then Player twice." in heard(shoe, "5 on tie", "", "", "", "")
    ticket = listening("keno", " ".join(map(str, range(61, 81))))
    assert "The last draw caught 70." in heard(ticket, "pick 1 2 3 4 5 6 7 70", "deal")


def test_cards_and_the_count():
    assert aloud.piles({"box": (JOKER, None)}) == "Box: a joker and a card face down."
    piles = {"player": (Card(10, "H"), Card(12, "C")), "house": (None, None)}
    assert aloud.piles(piles) == "Player: ten of hearts and queen of clubs. House: 2 cards face down."
    assert aloud.count(practice("baccarat").host.table.view) == "312 cards are unseen, 24 of every rank."
    assert heard(listening("faro", "6S 6H 2D"), "deal", "count")[0].endswith("4 of each; twos, 3; sixes, 2.")


def test_an_announcement_is_its_headline_and_sentence():
    session = practice("saloon", "AS QH 2D")
    (said,) = announced(session.play(Move.bet("Q-K", 5), Move("deal")))
    assert messages.aloud(said.words) == "Queen loses, Two wins. Turn 1: you lose $5 on queen-king."


def test_a_call_is_said_in_words_though_a_save_keeps_only_its_letters():
    last_three = [Card(5, "S"), Card(9, "H"), Card(13, "D")]
    session = listening("faro", " ".join(str(card) for card in DECK if card not in last_three))
    play(session, *["deal"] * 24)
    from_a_save = Stake("call", 5_00, pick="K 9")
    assert messages.aloud(stake_label(from_a_save, session.snapshot.options)) == "the call king 9"


@pytest.mark.parametrize("name", ["KC", "K", "QH Slim"])
def test_a_name_that_looks_like_a_card_stays_as_it_was_typed(name):
    assert f"{name} (d8) to bet." in heard(listening("tabletop"), f"seat d8 {name}", "begin")


def test_the_setting_lasts_but_leaves_a_script_alone():
    assert re.search(r"Soda \w+", tuxedo("text", "faro", typed=["spoken on"]).out)
    assert re.search(r"Soda: \w+ of ", tuxedo("text", "faro").out)
    assert not any("Soda:" in line for line in tuxedo("text", "faro", "--json").last["text"])
    assert any("Soda:" in line for line in tuxedo("text", "faro", "--json", "--spoken").last["text"])
    tuxedo("text", typed=["spoken off"])
    tuxedo("text", "--spoken")
    assert "Soda:" not in tuxedo("text", "faro").out
