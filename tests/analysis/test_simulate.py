"""Many rounds through the real rules, and the figures given for them."""

import json
import re
import signal
import sys
from multiprocessing import active_children

import pytest

from support import CATALOG
from terminal import tuxedo
from tuxedo.analysis.simulate import Simulation, simulate
from tuxedo.engine.coach import PLAYERS
from tuxedo.kit import Dealer, Refusal


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("table", [listing.table.id for listing in CATALOG.listings()])
def test_every_player_plays_every_table(table, player):
    rounds = 3 if (table, player) == ("rouge-et-noir", "coach") else 30
    result = simulate(Simulation(table, {}, player, 1, rounds), cores=1)
    assert result.rounds == rounds
    assert result.tally.staked > 0


@pytest.mark.slow
def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    plan, done = Simulation("acey-ducey", {}, "coach", 7, 250), []
    tally = simulate(plan, 2, done.append)
    assert tally == simulate(plan, 1) != simulate(plan._replace(seed=8), 1)
    assert done == [100, 200, 250]


@pytest.mark.parametrize("table", ["chemin-de-fer", "rouge-et-noir", "saloon", "acey-ducey"])
def test_the_interval_holds_the_exact_figure(table):
    result = simulate(Simulation(table, {}, "demo", 1, 1000), cores=1)
    assert result.interval[0] < result.exact < result.interval[1]
    assert result.agrees


@pytest.mark.parametrize(
    ("table", "player", "known"),
    [
        ("faro", "coach", True),
        ("faro", "peekaboo", False),
        ("keno", "peekaboo", True),
        ("baccarat", "demo", True),
        ("baccarat", "coach", False),
        ("brace", "demo", False),
        ("tabletop", "demo", False),
    ],
)
def test_the_exact_figure_is_given_only_where_it_applies(table, player, known):
    result = simulate(Simulation(table, {}, player, 1, 12), cores=1)
    assert result.tally.staked > 0
    assert (result.exact is not None) == known


def test_a_worker_that_dies_is_reported_and_not_waited_for():
    def kill_the_workers(_):
        for worker in active_children():
            worker.kill()

    with pytest.raises(Refusal, match="A worker process died"):
        simulate(Simulation("keno", {}, "coach", 1, 10**7), 2, kill_the_workers)
    assert active_children() == []


@pytest.mark.skipif(sys.platform == "win32", reason="raises a POSIX signal")
def test_ctrl_c_ends_the_workers():
    with pytest.raises(KeyboardInterrupt):
        simulate(Simulation("keno", {}, "coach", 1, 10**7), 2, lambda _: signal.raise_signal(signal.SIGINT))
    assert active_children() == []


def test_the_command_reports_in_json_and_in_words_and_leaves_the_pot_alone(save):
    words = ("simulate", "keno", "--rounds", "100", "--seed", "1")
    report = json.loads(tuxedo(*words, "--json").out)
    assert (report["rounds"], report["staked_cents"]) == (100, 120_00)
    assert report["measured"] == report["net_cents"] / 120_00
    assert report["exact"] == pytest.approx(-0.265549919)
    lines = [" ".join(line.split()) for line in tuxedo(*words).out.splitlines()]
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


@pytest.mark.slow
def test_the_net_is_what_the_purse_did_with_bounties_fines_and_fees():
    out = tuxedo("simulate", "den", "--player", "coach", "--rounds", 1000, "--seed", 1, "--cores", 1).out
    lines = {" ".join(line.split()) for line in out.splitlines()}
    assert {"From the bets -$770", "From bounties, fines and fees +$7,390", "Net +$6,620"} <= lines


def test_a_fresh_purse_is_no_gain(monkeypatch):
    changes, fund = {True: [], False: []}, Dealer.fund

    def note(dealer, purse, cents, refill=False):
        changes[refill].append(cents - dealer.purses.get(purse, cents))
        fund(dealer, purse, cents, refill)

    monkeypatch.setattr(Dealer, "fund", note)
    monkeypatch.setattr("tuxedo_faro.brace.play.NEW_PURSE", 100_00)
    result = simulate(Simulation("brace", {}, "demo", 1, 200), cores=1)
    assert sum(changes[True]) > 0
    assert result.besides_bets == sum(changes[False])
