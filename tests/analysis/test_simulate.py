"""Many rounds through the real rules, and the figures given for them."""

import json
import re
import signal
import statistics
import sys
from multiprocessing import active_children

import pytest

from support import CATALOG, run
from terminal import tuxedo
from tuxedo.analysis.simulate import Plan, Tally, exact_figure, simulate
from tuxedo.engine.coach import PLAYERS


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("table", [listing.table.id for listing in CATALOG.listings()])
def test_every_player_plays_every_table(table, player):
    rounds = 3 if (table, player) == ("rouge-et-noir", "coach") else 30
    tally = simulate(Plan(table, {}, player, 1, rounds), cores=1)
    assert tally.rounds == rounds
    assert tally.staked > 0


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    plan, done = Plan("punto-banco", {}, "coach", 7, 250), []
    tally = simulate(plan, 2, done.append)
    assert tally == simulate(plan, 1) != simulate(plan._replace(seed=8), 1)
    assert done == [100, 200, 250]


@pytest.mark.parametrize("table", ["chemin-de-fer", "rouge-et-noir", "saloon", "acey-ducey"])
def test_the_interval_holds_the_exact_figure(table):
    tally = simulate(Plan(table, {}, "demo", 1, 2000), cores=1)
    low, high = tally.interval
    assert low < exact_figure(CATALOG.find(table), "demo", tally) < high


def test_with_equal_stakes_the_interval_is_the_textbook_one():
    gains = [100, -100, 300, 200, 0, 100]
    tally = Tally(6, 600, sum(gains), sum(gain**2 for gain in gains), 100 * sum(gains), 6 * 100**2)
    margin = 1.959964 * statistics.stdev(gains) / 6**0.5 / 100
    assert tally.interval == pytest.approx((1 - margin, 1 + margin))


def test_the_interval_never_loses_more_than_the_stake():
    lost_one_won_one = Tally(2, 200, 0, 2 * 100**2, 0, 2 * 100**2)
    assert lost_one_won_one.interval == pytest.approx((-1, 1.959964))


@pytest.mark.parametrize(
    ("table", "player", "known"),
    [
        ("faro", "coach", True),
        ("faro", "peekaboo", False),
        ("keno", "peekaboo", True),
        ("baccarat", "demo", True),
        ("baccarat", "coach", False),
    ],
)
def test_the_exact_figure_is_given_only_where_it_applies(table, player, known):
    tally = Tally(rounds=2, staked=200, expected=-2.0)
    assert exact_figure(CATALOG.find(table), player, tally) == (-0.01 if known else None)


@pytest.mark.parametrize("table", ["brace", "tabletop"])
def test_a_table_that_may_be_crooked_gets_no_exact_figure(table):
    tally = simulate(Plan(table, {}, "demo", 1, 30), cores=1)
    assert exact_figure(CATALOG.find(table), "demo", tally) is None


@pytest.mark.skipif(sys.platform == "win32", reason="raises a POSIX signal")
def test_ctrl_c_ends_the_workers():
    with pytest.raises(KeyboardInterrupt):
        simulate(Plan("keno", {}, "coach", 1, 10**7), 2, lambda _: signal.raise_signal(signal.SIGINT))
    assert active_children() == []


def test_the_command_reports_in_json_and_in_words_and_leaves_the_pot_alone(save):
    words = ("simulate", "keno", "--rounds", 100, "--seed", 1)
    report = json.loads(run(*words, "--json").stdout)
    assert (report["rounds"], report["staked_cents"]) == (100, 120_00)
    assert report["measured"] == report["net_cents"] / 120_00
    assert report["exact"] == pytest.approx(-0.265549919)
    lines = [" ".join(line.split()) for line in run(*words).stdout.splitlines()]
    assert f"Measured return {report['measured']:+.2%}" in lines
    assert "Exact, for the bets made -26.55%" in lines
    assert list(save.parent.iterdir()) == []


def test_a_figure_that_blends_several_bets_says_which():
    out = tuxedo("simulate", "punto-banco", "--rounds", "600", "--seed", "1").out
    shares = {spot: int(share) for share, spot in re.findall(r"(\d+)% went on (\w+)", out)}
    assert shares.keys() == {"Player", "Banker", "Tie"}
    blend = (shares["Player"] * -1.2351 + shares["Banker"] * -1.0579 + shares["Tie"] * -14.3596) / 100
    assert float(re.search(r"Exact.* (\S+)%", out)[1]) == pytest.approx(blend, abs=0.1)
    assert "went on" not in tuxedo("simulate", "keno", "--rounds", "5").out


@pytest.mark.parametrize(("table", "told"), [("brace", True), ("faro", False)])
def test_where_a_cheat_can_be_called_out_the_report_says_that_it_counts_only_bets(table, told):
    assert ("Only the bets are counted" in tuxedo("simulate", table, "--rounds", "5").out) == told
