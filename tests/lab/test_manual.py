"""The manual's Python runs, and the summary says no more than was measured."""

import re
from pathlib import Path

import pytest

from tuxedo import lab

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "lab.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [pytest.param("lab.md", marks=pytest.mark.slow), "scripts.md"])
def test_the_manuals_python_runs_and_prints_what_it_says(name, tmp_path, monkeypatch, capsys):
    page = (DOCS / name).read_text(encoding="utf-8")
    code = "\n".join(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code) != []


def test_the_manual_describes_every_system():
    assert [name for name in lab.SYSTEMS if f"| `{name}` |" not in PAGE] == []


@pytest.mark.slow
def test_edges_that_really_differ_are_not_called_the_same():
    def on_the_last_few(standing):
        """With few of its cards left, a spot is seldom split."""
        standing.memory["decided"] = standing.memory.get("decided", -1) + 1
        return standing.memory["decided"] >= 12

    rules = {"split": "all", "hock": "returned"}
    systems = ["flat", on_the_last_few]
    runs = lab.systems("saloon", "grand square", systems, rounds=25, sessions=3000, seed=1, rules=rules)
    assert "odds that change" in lab.summary(runs)


def test_one_session_proves_nothing_and_a_system_that_never_bet_is_named():
    summary = lab.summary(lab.systems("punto-banco", "player", "flat,paroli,kelly", sessions=1, seed=1))
    assert summary.endswith("but so few sessions prove nothing. Kelly staked nothing.")
