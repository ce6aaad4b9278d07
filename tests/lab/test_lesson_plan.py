"""Every figure in the lesson plan is what its commands, its evenings and its formulas give."""

import csv
import json
import re
from itertools import accumulate
from math import comb, sqrt
from pathlib import Path
from statistics import fmean, median, stdev

import pytest

from terminal import tuxedo

ROOT = Path(__file__).parents[2]
TEXT = (ROOT / "docs" / "lesson-plan.md").read_text(encoding="utf-8")
PAGE = " ".join(TEXT.split())
LABS = [line.split()[1:] for line in TEXT.splitlines() if line.startswith("tuxedo lab ")]


@pytest.fixture(scope="module")
def odds():
    player = json.loads(tuxedo("odds", "punto-banco", "--json").out)["bets"][0]
    return player["win"], player["lose"]


def ruin(odds, start, goal):
    """The page's P and D."""
    p, q = odds
    chance = (1 - (q / p) ** start) / (1 - (q / p) ** goal)
    return chance, (start - goal * chance) / (q - p)


def dollars(amount):
    return f"{'-' if amount < 0 else '+'}${abs(amount):.2f}"


def missing(*phrases):
    return [it for it in phrases if it not in PAGE]


def test_the_figures_that_are_worked_out_by_hand(odds):
    p, q = odds
    chance, rounds = ruin(odds, 10, 20)
    assert not missing(
        f"p = {p:.5f} | +$100 | +${100 * p:.3f} |",
        f"q = {q:.5f} | -$100 | -${100 * q:.3f} |",
        f"**-${100 * (q - p):.3f}**",
        f"r = q / p = {q / p:.5f}",
        f"with bets of $1, the chance is {ruin(odds, 100, 200)[0]:.1%}",
        f"come to ${10 * rounds:,.0f}, and {q - p:.3%} of that is the ${10 * rounds * (q - p):.2f}",
        f"N = 40 it is {ruin(odds, 30, 40)[0]:.1%}",
        f"The chance is {chance:.1%}, and the expected gain is still {dollars(200 * chance - 100)}",
    )


@pytest.mark.parametrize("game", range(3))
def test_a_class_of_25_has_as_many_winners_as_it_is_told_to_expect(game):
    file = re.findall(r"--evening (\S+)", re.search(r"^tuxedo host .*", TEXT, re.MULTILINE)[0])[game]
    least, most, told = re.findall(r"\*\*Expect\*\* (\d+) to (\d+) winners.*?chance is (\S+%)", PAGE)[game]
    par = json.loads(tuxedo("evenings", str(ROOT / file), "--json").out)["evenings"][0]["par"]
    below = [0, *accumulate(comb(25, won) * par**won * (1 - par) ** (25 - won) for won in range(26))]
    assert f"{par:.1%}" == told
    assert below[int(most) + 1] - below[int(least)] > 0.95


@pytest.mark.slow
def test_the_table_has_the_formula_beside_what_the_report_prints(odds):
    reports = [tuxedo(*words, "--cores", "1").out for words in LABS[:2]]
    for bet, report, system in ((100, 0, "bold"), (10, 0, "flat"), (2, 1, "flat")):
        outcomes, lengths, *_ = (
            [" ".join(it) for it in zip(figures.split(), margins.split(), strict=False)]
            for figures, margins in re.findall(rf"^  {system} (.*)\n(.*)", reports[report], re.MULTILINE)
        )
        chance, rounds = ruin(odds, 100 // bet, 200 // bet)
        exact = f"{chance:.2%}", f"{rounds:,.1f}", dollars(200 * chance - 100)
        cells = [f"${bet}", f"{100 // bet}, {200 // bet}"]
        for pair in zip(exact, (outcomes[0], lengths[0], outcomes[3]), strict=True):
            formula, simulated, margin = (float(re.sub(r"[$%,±]", "", it)) for it in " ".join(pair).split())
            assert abs(formula - simulated) < margin
            cells += pair
        assert not missing(f"| {' | '.join(cells)} |")


def test_the_homeworks_answers_come_from_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert tuxedo(*LABS[2], "--cores", "1").status == 0
    rows = list(csv.DictReader(Path("homework.csv").read_text(encoding="utf-8-sig").splitlines()))
    flat, bold = rows[:1000], rows[1000:]
    assert ({it["system"] for it in flat}, {it["ending"] for it in rows}) == ({"flat"}, {"goal", "ruin"})

    def column(group, name):
        return [float(row[name]) for row in group]

    def won(group):
        share = fmean(row["ending"] == "goal" for row in group)
        return f"{share:.1%} ±{1.96 * sqrt(share * (1 - share) / 1000):.1%}"

    nets, rounds = column(bold, "net"), column(flat, "rounds")
    assert not missing(
        f"Flat: {won(flat)}. Bold: {won(bold)}.",
        f"The mean is {dollars(fmean(nets))}, but no. Its margin is ±${1.96 * stdev(nets) / sqrt(1000):.2f}",
        f"The mean is {fmean(rounds):.1f} and the median is {median(rounds):g}.",
        f"It is {sum(column(flat, 'net')) / sum(column(flat, 'staked')):.2%},",
    )


@pytest.mark.slow
def test_the_martingales_table():
    for it in json.loads(tuxedo(*LABS[3], "--cores", "1", "--json").out)["results"]:
        shares = f"{it['ahead']:.0%} | {it['ruin']:.0%}"
        staked = f"${it['mean_staked_cents'] / 100:,.0f}"
        loss = f"{-it['edge']:.2%} ±{it['intervals']['edge'][1] - it['edge']:.2%}"
        assert not missing(f"| {it['system']} | {shares} | {staked} | {loss} |")
