"""`rules`, `help`, `ledger`, and what is told beside a question."""

import re

import pytest

from support import CATALOG, play, practice
from terminal import script, tuxedo
from tuxedo.kit import Refusal
from tuxedo.text.commands import Commands
from tuxedo.text.rules_page import in_text

TABLES = [listing.table.id for listing in CATALOG.listings()]
LAST_TURN = """
name = "Late"
purse = 100
target = 150
chip = 10
limit = 50
[[courses]]
table = "faro"
rounds = 1
skip = 24
"""


@pytest.mark.parametrize("table", TABLES)
def test_the_rules_have_text_modes_commands_and_neither_markup_nor_keys(table):
    session = practice(table)
    page, commands = play(session, "rules").split("What to type.")
    assert re.findall(r"\*\*|^#|\||\bF\d\b|Delete|\bEsc\b|betting box|Point at", page, re.M) == []
    assert max(map(len, page.splitlines())) < 80
    assert all(f"\n{offer.verb} " in commands for offer in session.host.table.options.offers)


def test_a_page_keeps_all_its_words_but_the_keys():
    page = "# War\n\nOne **card**\neach.\n\n## Keys\n\nPress W.\n\n"
    page += "## Pay\n\n- Even.\n\n| bet | pays |\n|-|-|\n| tie | 10 |"
    assert in_text(page, False) == [
        *("War.", "One card each.", ""),
        *("Pay.", "- Even.", "", "  bet  pays", "  tie  10", ""),
    ]
    assert in_text(page, True)[-3:] == ["", "Bet: tie; pays: 10.", ""]


@pytest.mark.parametrize("table", TABLES)
def test_every_command_has_help_of_its_own(table):
    session = practice(table)
    scope = Commands(session).scope()
    for verb in (*scope.commands, *(offer.verb for offer in scope.snapshot.options.offers), "remove"):
        assert {"exit": "quit"}.get(verb, verb) in play(session, f"help {verb}").splitlines()[0]


@pytest.mark.parametrize("table", ["baccarat", "big-table", "rouge-et-noir", "saloon", "banco"])
def test_the_examples_of_help_bet_can_be_typed(table):
    told = play(practice(table), "help bet")
    lists = re.findall(r"(?:an amount|its spot|at once): (.*)\.", told)
    examples = [example for each in lists for example in re.split(", | or ", each)]
    assert len(examples) >= 3
    assert all("Down: $10" in play(practice(table), example) for example in examples)


def test_help_gives_the_limits_and_the_other_words():
    assert "Up to $100 may go on player-pair, banker-pair, seven or eight." in play(
        practice("big-table"), "help bet"
    )
    assert "takes no bets" in play(practice("keno"), "help bet")
    assert re.search(
        "twist.* or h", play(practice("chemin-de-fer", "2S KS 3S 4S"), "5 on win", "d", "help hit")
    )
    with pytest.raises(Refusal, match="no command 'xyzzy'"):
        play(practice("faro"), "help xyzzy")


def test_the_ledger_tells_the_saved_history():
    assert script("ledger").last["text"][1] == "No rounds are on record yet."
    net = script("demo 3", table="punto-banco").last["net_cents"] / 100
    told = script("ledger").last["text"]
    figure = re.fullmatch(
        r"Baccarat: 3 rounds \(3 in demo\), \$300.00 played, net (\S+), expected .*", told[1]
    )
    assert float(figure[1].replace("$", "").replace(",", "")) == net
    assert sum(line.startswith("At punto-banco (demo): ") for line in told) == 3


def test_on_five_every_total_that_can_be_seen_is_told():
    session = practice("baccarat", "2S 4H KS 3S AH 4S 10S")
    assert "Left has 5 and Right has 5." in play(session, "bet cheval 5", "deal")
    assert "Left ends on 5 and Right has 5." in play(session, "hit")


@pytest.mark.parametrize(
    ("spots", "is_told"),
    [("", True), ('spots = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]', False)],
)
@pytest.mark.parametrize("flags", [(), ("--spoken",)])
def test_the_call_is_described_only_in_an_evening_that_takes_it(spots, is_told, flags, tmp_path):
    (path := tmp_path / "late.toml").write_text(LAST_TURN + spots, encoding="utf-8")
    out = tuxedo("text", "--evening", path, "--seed", 1, *flags, typed=["look"]).out
    assert "Turn 25 of 25" in out
    assert ("The turn can come" in out) == is_told
