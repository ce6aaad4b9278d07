"""The history file, its sums, and `tuxedo ledger`."""

import csv
import io
from contextlib import closing

import pytest

from support import CATALOG, play, practice, saved
from terminal import tuxedo
from tuxedo.analysis.ledger import RECENT, Ledger
from tuxedo.engine.figures import change
from tuxedo.storage import history
from tuxedo.storage.history import Round
from tuxedo.storage.paths import Paths

ROUND = Round("keno", "keno", False, 120, -120, -31.8660, "Drawn 1", "Lost", "Why.", "2030-01-02T03:04:05Z")


def with_gains(*gains):
    return [ROUND._replace(gain=gain) for gain in gains]


def played(save, table, *lines):
    with closing(saved(save, table)) as session:
        play(session, *lines)
    return session.books


def test_a_round_is_recorded_with_its_cards_its_rule_and_what_was_expected():
    session = practice("punto-banco", "KS 4H 7D 5C")
    play(session, "bet banker 100", "deal", "demo 1")
    mine, demos = session.rounds()
    assert mine[:5] == ("baccarat", "punto-banco", False, 100_00, 95_00)
    assert mine.expected == pytest.approx(-105.79058)
    assert (mine.cards, mine.headline) == ("Player KS 7D; Banker 4H 5C", "Banker wins")
    assert "on a natural" in mine.sentence
    assert demos.demo


def test_a_riding_bet_is_expected_turn_by_turn_and_counted_once():
    session = practice("faro", "AS 2S 3S 4S 5S")
    play(session, "bet 5 100", "deal", "deal")
    rides, wins = session.rounds()
    assert [(entry.staked, entry.gain) for entry in (rides, wins)] == [(0, 0), (100_00, 100_00)]
    assert [rides.expected, wins.expected] == pytest.approx([-50_00 * 12 / (n * (n - 1)) for n in (51, 49)])


def test_each_games_net_is_what_its_house_bank_lost():
    session = practice("baccarat")
    for table in ("baccarat", "rouge-et-noir", "saloon", "keno", "acey-ducey"):
        play(session, f"table {table}", "demo 30")
    games = Ledger(session.rounds()).games
    assert len(games) == 5
    assert {game: -totals.gain for game, totals in games.items() if totals.gain} == {
        game: bank for game, bank in session.books.banks.items() if bank
    }


def test_records_and_a_push_does_not_break_a_run():
    assert {
        label: figure.text for label, figure in Ledger(with_gains(100, 0, 300, -500, -200, -100, 250)).records
    } == {
        "Best round": "+$3",
        "Worst round": "-$5",
        "Highest net": "+$4",
        "Lowest net": "-$4",
        "Wins in a row": "2",
        "Losses in a row": "3",
    }


def test_a_long_history_is_thinned_to_true_points_that_reach_its_end():
    ledger = Ledger([ROUND] * 10_001)
    assert 400 <= len(ledger.curve) <= 801
    assert (ledger.curve[0][0], ledger.curve[-1][0], len(ledger.recent)) == (0, 10_001, RECENT)
    for rounds, net, expected in ledger.curve:
        assert (net, expected) == (rounds * ROUND.gain, pytest.approx(rounds * ROUND.expected))


def test_the_ledger_says_what_its_expected_figures_leave_out():
    ledger = Ledger(
        [ROUND._replace(game="baccarat"), ROUND._replace(expected=None), ROUND._replace(game="gone")]
    )
    assert "The expected gain is that of a fresh shoe at Baccarat." in ledger.caveat(CATALOG)
    assert "Rounds with no odds at Keno count only in the net." in ledger.caveat(CATALOG)
    assert [row[0] for row in ledger.rows(CATALOG)] == ["Baccarat", "Keno", "gone", "All games"]
    assert [figure.text for figure in ledger.rows(CATALOG)[-1][1]] == [
        "3",
        "0",
        "$3.60",
        "-$3.60",
        "-$0.64",
        "-$1.76",
    ]
    assert [figure.text for figure in ledger.rows(CATALOG)[1][1][-3:]] == ["-$1.20", "", ""]
    _, net, expected = ledger.curve[-1]
    assert round(net - expected) == -1_76


def test_peekaboo_is_kept_out_of_the_records_the_luck_and_the_chart():
    session = practice("faro")
    play(session, "demo 20")
    honest = Ledger(session.rounds())
    play(session, "demo 40 peekaboo")
    ledger, peeked = Ledger(session.rounds()), session.books.net - honest.net
    assert peeked > 0
    assert (ledger.records, ledger.curve[-1][1:]) == (honest.records, honest.curve[-1][1:])
    game, peekaboo, everything = ledger.rows(CATALOG)
    assert game == honest.rows(CATALOG)[0]
    assert (peekaboo[0], peekaboo[1][3]) == ("Peekaboo", change(peeked, exact=True))
    assert everything[1][3:] == [change(session.books.net, exact=True), *game[1][4:]]
    assert "Peekaboo" in ledger.caveat(CATALOG)


def test_the_command_marks_peekaboo_and_the_csv_still_calls_it_demo(save):
    played(save, "faro", "demo 3 peekaboo")
    assert tuxedo("ledger").out.count("faro (peekaboo)") == 3
    assert [row["player"] for row in csv.DictReader(io.StringIO(tuxedo("ledger", "--csv").out))] == [
        "demo"
    ] * 3


def test_the_command_says_how_many_lines_it_could_not_read_and_why(save):
    played(save, "keno", "demo 2")
    path = Paths(save).history
    first, _ = path.read_text().splitlines(keepends=True)
    path.write_text(first + "my notes\n" * 5)
    for said in (tuxedo("ledger").out, tuxedo("ledger", "--csv").err):
        assert "5 lines of the history could not be read." in said
        assert "Line 2: 'my notes' does not have the 10 columns of a round." in said
    path.unlink()
    path.mkdir()
    assert tuxedo("ledger").out.splitlines()[-1] == "The history cannot be read: it is not a file."


def test_the_command_says_when_the_rounds_do_not_add_up_to_the_net(save):
    played(save, "keno", "demo 2")
    assert "add up" not in tuxedo("ledger").out
    history.append(Paths(save).history, history.line(ROUND))
    assert "which is not the net" in tuxedo("ledger").out


def test_the_command_prints_the_history_and_does_without_it(save):
    played(save, "keno", "demo 3")
    lines = tuxedo("ledger").out.splitlines()
    assert any(line.split()[:5] == ["All", "games", "3", "3", "$3.60"] for line in lines)
    assert sum("keno (demo)" in line for line in lines) == 3
    Paths(save).history.unlink()
    without = tuxedo("ledger").out.splitlines()
    assert (without[0], without[-1]) == (lines[0], "No rounds are on record yet.")


def test_csv_gives_numbers_as_numbers_and_keeps_text_as_text(save):
    played(save, "keno", "buy 1")
    history.append(
        Paths(save).history, history.line(ROUND._replace(cards="=1+1", headline='-2, "à"', sentence="@a"))
    )
    assert list(csv.DictReader(io.StringIO(tuxedo("ledger", "--csv").out))) == [
        {
            "time": ROUND.time,
            "game": "keno",
            "table": "keno",
            "player": "you",
            "staked": "1.20",
            "gain": "-1.20",
            "expected": "-0.3187",
            "cards": "'=1+1",
            "result": '\'-2, "à"',
            "rule": "'@a",
        }
    ]
