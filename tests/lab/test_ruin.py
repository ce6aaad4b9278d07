"""The stop-loss and the length of a session, against the closed forms of gambler's ruin."""

from functools import partial

import numpy as np
import pytest

from tuxedo import Refusal, lab
from tuxedo.lab.bands import bands_of
from tuxedo.lab.frequencies import Frequencies

player = partial(lab.systems, "punto-banco", "player", seed=1)
WIN, LOSE = 0.4462466093, 0.4585974226
"""Player's chances. The rest are ties, which take a round and move no money."""


def gamblers_ruin(start, goal):
    """In units: the chance of the goal, and the mean number of rounds, ties included."""
    ratio = LOSE / WIN
    chance = (1 - ratio**start) / (1 - ratio**goal)
    return chance, (start - goal * chance) / (LOSE - WIN)


@pytest.mark.parametrize(
    ("asked", "start", "goal", "loss"),
    [
        ({"bankroll": 100, "goal": 200}, 10, 20, "ruin"),
        ({"bankroll": 1000, "goal": 1030, "stop_loss": 70}, 7, 10, "stopped"),
        ({"bankroll": 1000, "goal": 1030, "stop_loss": 79}, 7, 10, "stopped"),
    ],
)
@pytest.mark.slow
def test_flat_betting_follows_the_closed_forms(asked, start, goal, loss):
    run = player(rounds=10_000, sessions=20_000, **asked)["flat"]
    chance, rounds = gamblers_ruin(start, goal)
    assert run.out_of_rounds == 0
    for name, exact in (("goal", chance), (loss, 1 - chance), ("mean_rounds", rounds)):
        low, high = run.intervals[name]
        assert low < exact < high, name
    assert run.intervals["mean_rounds"][0] > rounds * (WIN + LOSE)  # What it would be without the ties.


def test_a_session_of_one_decided_bet_lasts_as_long_as_its_ties():
    run = player("bold", bankroll=100, goal=200, sessions=20_000)["bold"]
    decided = WIN + LOSE
    assert run.mean_rounds == pytest.approx(1 / decided, abs=0.007)
    assert run.deviation_rounds == pytest.approx((1 - decided) ** 0.5 / decided, abs=0.015)
    assert (run.percentiles_rounds, run.intervals["median_rounds"]) == (
        {5: 1, 25: 1, 50: 1, 75: 1, 95: 2},
        (1, 1),
    )


def test_the_margins_of_a_length_hold_as_often_as_they_say():
    samples = [Frequencies.of(it) for it in np.random.default_rng(1).geometric(0.01, (400, 2000))]
    for interval, exact in ((Frequencies.mean_interval, 100), (Frequencies.median_interval, 69)):
        given = [it for it in map(interval, samples) if it]
        assert len(given) > 390
        assert 0.93 < np.mean([low <= exact <= high for low, high in given]) < 0.99


@pytest.mark.parametrize("bet", ["punto-banco banker", "saloon K", "keno-lounge ticket-3", "war ante"])
def test_a_stop_loss_is_the_same_as_bringing_only_that_much(bet, war):
    systems = {name: name for name in ("flat", "martingale", "bold")}
    systems["one by one"] = partial(lab.SYSTEMS["martingale"])
    ask = partial(lab.systems, *bet.split(), systems, unit=6, rounds=30, sessions=30, seed=1)
    stopping, poorer = ask(bankroll=1000, goal=1100, stop_loss=50), ask(bankroll=50, goal=150)
    for name, run in stopping.items():
        assert (run.final_cents == poorer[name].final_cents + 950_00).all()
        assert run.final_cents.min() >= 950_00
        assert (run.stopped, run.ruin, run.mean_rounds) == (poorer[name].ruin, 0, poorer[name].mean_rounds)
        assert bands_of(run).playing == pytest.approx(bands_of(poorer[name]).playing)
    assert stopping["martingale"].stopped > 0


def test_the_bet_that_would_pass_the_stop_loss_is_cut():
    sessions = player("martingale", stop_loss=100, rounds=4, sessions=200)["martingale"].each_session()
    assert {it for it in sessions if it.ending == "stopped"} == {
        ("stopped", 4, 900_00, -100_00, (10 + 20 + 40 + 30) * 100)
    }


def test_the_figures_are_those_of_the_sessions():
    asked = {"bankroll": 100, "goal": 150, "stop_loss": 92, "rounds": 12, "sessions": 2100, "seed": 1}
    run = lab.systems("punto-banco", "banker", "martingale", **asked)["martingale"]
    endings, rounds, finals, _, staked = map(np.array, zip(*run.each_session(), strict=True))
    for ending in ("goal", "ruin", "stopped", "out_of_rounds"):
        assert getattr(run, ending) == np.mean(endings == ending) > 0
    assert (finals == run.final_cents).all() and (rounds[endings == "out_of_rounds"] == 12).all()
    assert (run.mean_rounds, run.mean_staked_cents) == (rounds.mean(), staked.mean())
    assert run.median_rounds == np.percentile(rounds, 50, method="inverted_cdf")
    assert run.deviation_rounds == pytest.approx(rounds.std(ddof=1))


def test_one_session_has_no_spread_and_none_is_kept_unless_wanted():
    run = player(sessions=1, finals=False)["flat"]
    assert (run.mean_rounds, run.deviation_rounds, run.intervals["median_rounds"]) == (100, None, None)
    with pytest.raises(Refusal, match="finals=False"):
        list(run.each_session())


@pytest.mark.parametrize(
    "bet", ["chemin-de-fer lose", "big-table banker", "keno-lounge ticket-1", "acey-ducey between"]
)
def test_the_exact_edge_is_what_first_rounds_measure(bet):
    runs = lab.systems(*bet.split(), rounds=1, sessions=40_000, seed=2, finals=False)
    low, high = runs["flat"].intervals["edge"]
    assert low < runs.exact_edge < high


def test_the_exact_edge_takes_the_labs_own_choices_and_any_first_card():
    def exact(*bet):
        return lab.systems(*bet, rounds=1, sessions=1).exact_edge

    assert exact("chemin-de-fer", "lose") == pytest.approx(0.012374, abs=1e-6)  # Drawing on 5.
    assert exact("faro", "A") == pytest.approx(exact("faro", "K"))
    assert exact("faro", "A") == pytest.approx((-0.015006 - 12 * 0.020208) / 13, abs=1e-6)
