"""Experiments with betting systems, from Python."""

import pickle
import re
from collections import defaultdict
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

import tuxedo
from contract.strangers import Blackjack, Roulette, catalog_of
from support import CATALOG
from tuxedo import Refusal, lab
from tuxedo.analysis.bet import find_bet
from tuxedo.kit.abreast import Rounds
from tuxedo.lab import sessions
from tuxedo.lab.shoes import abreast_of
from tuxedo_baccarat import Baccarat

player = partial(lab.systems, "punto-banco", "player", seed=1)
FIGURES = ("goal", "ruin", "ahead", "mean_net_cents", "mean_staked_cents")
STEPS = {
    "flat": lambda units, won: 1,
    "martingale": lambda units, won: 1 if won else min(2 * units, 64),
    "dalembert": lambda units, won: max(units - 1, 1) if won else units + 1,
}


def exactly(step):
    """On independent rounds: 100 of them, with $1,000, a goal of $1,200 and a unit of $10. All in units."""
    odds = tuxedo.sit("punto-banco").odds().bets[0]
    going, ended, staked = {(100, 1): 1.0}, defaultdict(float), 0.0
    for _ in range(100):
        before, going = going, defaultdict(float)
        for (money, units), chance in before.items():
            stake = min(units, 50, money)
            staked += chance * stake
            going[money, units] += chance * (1 - odds.win - odds.lose)
            for after, share in ((money + stake, odds.win), (money - stake, odds.lose)):
                if 0 < after < 120:
                    going[after, step(units, after > money)] += chance * share
                else:
                    ended[after] += chance * share
    for (money, _), chance in going.items():
        ended[money] += chance
    money, chances = np.array(list(ended.items())).T
    shares = [chances[which].sum() for which in (money >= 120, money < 1, money > 100)]
    return [*shares, 1000 * ((money * chances).sum() - 100), 1000 * staked]


@pytest.mark.slow
def test_the_results_agree_with_the_exact_figures():
    runs = player(list(STEPS), goal=1200, sessions=200_000)
    exact = {name: exactly(step) for name, step in STEPS.items()}
    assert [round(it, 4) for it in exact["martingale"][:3]] == [0.7851, 0.1726, 0.8080]
    assert [round(it) for it in exact["dalembert"][3:]] == [-36_56, 2_960_03]
    for name, run in runs.items():
        for figure, value in zip((*FIGURES, "edge"), (*exact[name], -0.012350813), strict=True):
            low, high = run.intervals[figure]
            assert low <= value <= high, (name, figure)
    assert "a gap that luck can explain" in lab.summary(runs)


def test_the_figures_are_those_of_the_final_bankrolls():
    runs = player("dalembert,flat", goal=1200, sessions=2500, rounds=250)
    run = runs["dalembert"]
    finals = run.final_cents
    assert (list(runs), finals.shape, runs.rounds_played) == (
        ["dalembert", "flat"],
        (2500,),
        run.rounds_played,
    )
    assert (run.goal, run.ruin, run.ahead) == tuple(
        map(np.mean, (finals >= 120000, finals < 1000, finals > 100000))
    )
    assert run.mean_net_cents == pytest.approx(finals.mean() - 100000)
    assert np.ptp(run.intervals["mean_net_cents"]) == pytest.approx(3.92 * finals.std(ddof=1) / 50, 1e-3)
    assert run.percentiles_cents == {
        it: np.percentile(finals, it, method="inverted_cdf") for it in (5, 25, 50, 75, 95)
    }
    assert run.path_rounds == [*range(0, 250, 3), 250]
    assert (run.paths_cents[:, 0] == 100000).all()
    assert (run.paths_cents[:, -1] == finals[:2000]).all()
    assert runs["flat"].mean_staked_cents == 1000 * runs["flat"].rounds_played / 2500


@pytest.mark.parametrize(
    ("table", "spot"),
    [
        ("punto-banco", "banker"),
        ("big-table", "tie"),
        ("saloon", "K"),
        ("keno-lounge", "ticket-3"),
        ("acey-ducey", "between"),
    ],
)
def test_each_system_plays_alike_abreast_and_one_by_one(table, spot):
    alone = {f"{name} alone": partial(system) for name, system in lab.SYSTEMS.items()}
    runs = lab.systems(
        table, spot, lab.SYSTEMS | alone, unit=3, bankroll=400, goal=900, rounds=150, sessions=30, seed=2
    )
    for name in lab.SYSTEMS:
        abreast, by_itself = runs[name], runs[f"{name} alone"]
        assert (abreast.paths_cents == by_itself.paths_cents).all(), name
        assert abreast.mean_staked_cents == by_itself.mean_staked_cents
        assert abreast.rounds_played == by_itself.rounds_played


def test_a_session_meets_the_same_cards_whatever_else_is_asked():
    alone = player("martingale", sessions=700, rounds=300)["martingale"].final_cents
    among_others = player("bold,martingale,flat", sessions=3000, rounds=300)["martingale"].final_cents
    assert (alone == among_others[:700]).all()
    assert (alone[:3] == player("martingale", sessions=3, rounds=300)["martingale"].final_cents).all()


@pytest.mark.slow
def test_a_seed_gives_the_same_result_on_any_number_of_cores_and_any_executor(monkeypatch):
    monkeypatch.setattr(sessions, "_STEP_SECONDS", 0.005)  # So that a thread takes up each batch many times.
    ask = partial(player, "flat,labouchere", sessions=1100, rounds=300, bankroll=3000)
    with ThreadPoolExecutor(3) as threads:
        here, *elsewhere = ask(), ask(cores=2), ask(executor=threads)
    for runs in elsewhere:
        for name, run in runs.items():
            assert (run.final_cents == here[name].final_cents).all()
            assert (run.paths_cents == here[name].paths_cents).all()
            assert run.intervals == here[name].intervals


@pytest.mark.parametrize("table", ["big-table player", "saloon K", "war ante"])
def test_a_batch_can_be_sent_elsewhere_between_any_two_steps(table, war, monkeypatch):
    class ByPost(Executor):
        def submit(self, work, parcel):
            future = Future()
            future.set_result(work(pickle.loads(pickle.dumps(parcel))))
            return future

    monkeypatch.setattr(sessions, "_STEP_SECONDS", 0.001)
    ask = partial(lab.systems, *table.split(), "labouchere", sessions=15, seed=1)
    assert (ask(executor=ByPost())["labouchere"].paths_cents == ask()["labouchere"].paths_cents).all()


def test_a_system_that_cannot_reach_anothers_processes_is_refused():
    with ProcessPoolExecutor(1) as pool, pytest.raises(Refusal, match="cannot be sent to another core"):
        player(lambda standing: 1, executor=pool)


def test_a_seed_is_drawn_if_none_is_given_and_repeats_the_experiment():
    first, second = (player(seed=None, sessions=50) for _ in range(2))
    assert first.seed != second.seed
    assert (player(seed=first.seed, sessions=50)["flat"].final_cents == first["flat"].final_cents).all()


def test_a_seed_deals_the_cards_that_it_always_has():
    assert player(sessions=4)["flat"].final_cents.tolist() == [105000, 101000, 101000, 94000]


def test_ones_own_system_may_watch_remember_and_ask_for_part_of_a_unit():
    told = []

    def after_two_losses(standing):
        told.append(standing)
        losses = standing.memory["losses"] = (standing.memory.get("losses", 0) + 1) * standing.lost
        return 0.3 if losses >= 2 else 0

    run = player(after_two_losses, sessions=1, rounds=400)["after_two_losses"]
    assert all(it.won != it.lost for it in told[1:]) and not (told[0].won or told[0].lost)
    assert 340 < len(told) < 390  # It hears nothing of the ties.
    wins, losses = (sum(it.asked > 0 and getattr(it, how) for it in told) for how in ("won", "lost"))
    assert (run.mean_net_cents, told[-1].bankroll) == (300 * (wins - losses), run.final_cents[0] / 1000)
    assert wins + losses > 40


def test_the_stake_is_cut_to_the_limit_and_to_the_whole_dollars_left():
    ask = partial(lab.systems, systems="bold", rounds=1, sessions=20)
    assert ask("big-table", "seven")["bold"].mean_staked_cents == 100_00
    assert ask("big-table", "player", bankroll=37.5)["bold"].mean_staked_cents == 37_00


def test_tickets_are_bought_only_at_their_prices():
    def stake(table, spot, unit, units):
        runs = lab.systems(table, spot, lambda _: units, unit=unit, rounds=1, sessions=1)
        return runs.unit_cents, runs["<lambda>"].mean_staked_cents

    assert stake("keno", "ticket", 10, 5) == stake("keno", "ticket", 1, 1) == (1_20, 1_20)
    assert [stake("keno-lounge", "Ticket 4", 1.2, units)[1] for units in (0.5, 4, 5, 99)] == [
        0,
        2_40,
        6_00,
        12_00,
    ]


def test_kelly_bets_only_with_an_edge():
    assert player("kelly", sessions=20)["kelly"].edge is None
    runs = lab.systems("chemin-de-fer", "lose", "kelly", bankroll=10_000, rounds=1, sessions=20)
    assert runs["kelly"].mean_staked_cents == pytest.approx(10_000_00 * 0.0152 / 0.905, rel=0.03)


@pytest.mark.slow
def test_progress_gives_results_before_any_session_has_ended():
    told = []
    player(sessions=500, rounds=8000, bankroll=10**6, progress=lambda done, runs: told.append((done, runs)))
    (early, cut_short), (last, whole) = told[0], told[-1]
    assert (early, last, whole.rounds) == (cut_short.rounds / 8000, 1, 8000)
    assert cut_short.rounds_played == 500 * cut_short.rounds < whole.rounds_played
    again = player(sessions=500, rounds=cut_short.rounds, bankroll=10**6)
    assert (again["flat"].final_cents == cut_short["flat"].final_cents).all()


def test_a_game_with_no_quick_way_runs_through_its_rules(war):
    runs = lab.systems("war", "ante", "flat", sessions=60, rounds=30, seed=1)
    exact = tuxedo.sit("war").odds().bets[0]
    assert runs["flat"].edge == pytest.approx(
        exact.expected, abs=3 * exact.deviation / runs.rounds_played**0.5
    )


def test_a_stake_leaves_enough_to_pay_for_a_raise(war):
    run = lab.systems("war", "ante", "bold", bankroll=300, sessions=100, rounds=1, seed=1)["bold"]
    assert (run.mean_staked_cents, run.final_cents.min()) == (150_00, 0)


def test_a_raise_that_no_prospects_foretold_is_paid_in_full(war, monkeypatch):
    monkeypatch.setattr("tuxedo_war.War.prospects", tuxedo.kit.Game.prospects)
    run = lab.systems("war", "ante", "bold", bankroll=300, sessions=100, rounds=1, seed=1)["bold"]
    assert (run.mean_staked_cents, run.final_cents.min()) == (300_00, -300_00)


def test_a_strangers_game_needs_no_odds(monkeypatch):
    monkeypatch.setattr(lab, "Catalog", lambda: catalog_of(Blackjack, Roulette))
    assert lab.systems("blackjack", "hand", sessions=2, rounds=60)["flat"].mean_staked_cents == 600_00
    assert lab.systems("roulette", "16-17", "martingale", sessions=2)["martingale"].ruin == 1
    assert lab.systems("roulette", "prison", sessions=1, rounds=5)["flat"].edge is None
    with pytest.raises(Refusal, match="Kelly needs the chances of Hand at Blackjack"):
        lab.systems("blackjack", "hand", "kelly")
    with pytest.raises(Refusal, match="Blackjack gives no odds"):
        lab.removal("blackjack", "hand")


@pytest.mark.parametrize("rounds", [None, Rounds(np.zeros(20, int), np.zeros((20, 1)), 100, 0)])
def test_a_quick_way_that_goes_wrong_is_the_games_fault(rounds, monkeypatch):
    monkeypatch.setattr("tuxedo_baccarat.abreast.BaccaratAbreast.deal", lambda self, shoes: rounds)
    with pytest.raises(Refusal, match="Baccarat went wrong"):
        player(sessions=20)
    with pytest.raises(Refusal, match="Baccarat went wrong"):
        lab.count("punto-banco", "tie", [0] * 13, 0, 30)


def test_a_subclass_does_not_inherit_a_quick_way_that_may_not_be_its_own():
    variant = type("Variant", (Baccarat,), {})
    assert abreast_of(find_bet(catalog_of(variant).find("punto-banco"), "tie", {})) is None
    assert abreast_of(find_bet(CATALOG.find("punto-banco"), "tie", {}))


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"table": "craps"}, "There is no table 'craps'"),
        ({"spot": "dragon"}, "There is no spot 'dragon' here: name player, tie or banker."),
        ({"spot": "tie copper"}, "There is no spot"),
        ({"table": "keno", "spot": ""}, "There is no spot '' here: name ticket."),
        ({"table": "faro", "spot": "call"}, "There is no spot 'call'"),
        ({"table": "banco"}, "at Banco the limit depends on the other players"),
        ({"table": "brace"}, "at Brace game someone may cheat"),
        ({"table": "tabletop"}, "at Tabletop someone may cheat"),
        ({"rules": {"split": "all"}}, "has no house rule 'split'"),
        ({"unit": 2000}, "A unit of $2,000 is more than the bankroll of $1,000."),
        ({"unit": 2.5}, "Bets are in whole dollars, so a unit cannot be $2.50."),
        ({"unit": 0}, "The unit must be"),
        ({"unit": "10"}, "The unit must be"),
        ({"bankroll": float("nan")}, "The bankroll must be"),
        ({"goal": 200}, "$200 must be above $1,000."),
        ({"rounds": 1.5}, "Rounds must be a whole number"),
        ({"sessions": float("inf")}, "Sessions must be a whole number"),
        ({"cores": 0}, "Cores must be a whole number"),
        ({"seed": "one"}, "A seed is a whole number"),
        ({"systems": "martingail"}, "There is no system 'martingail': name flat, martingale,"),
        ({"systems": [7]}, "There is no system '7'"),
        ({"systems": []}, "Name a system"),
        ({"systems": ["D'Alembert", "dalembert"]}, "Two of the systems are called 'dalembert'"),
        ({"systems": lambda it: 1 / it.asked}, "The system '<lambda>' went wrong (ZeroDivisionError"),
        ({"systems": lambda it: None}, "gave 'None', which is not a number of units"),
        ({"systems": lambda it: -1}, "gave '-1', which is not"),
        ({"systems": lambda it: float("nan")}, "gave 'nan', which is not"),
        ({"systems": lambda it: 1, "cores": 2}, "The system '<lambda>' cannot be sent to another core"),
    ],
)
def test_nonsense_gets_one_clear_sentence(changes, reason):
    with pytest.raises(Refusal, match=re.escape(reason)) as refusal:
        lab.systems(**{"table": "punto-banco", "spot": "player"} | changes)
    assert re.fullmatch(r"[A-Z][^\n]*\.", str(refusal.value)) and ". " not in str(refusal.value)
