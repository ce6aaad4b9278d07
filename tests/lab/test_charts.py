import pytest

from tuxedo import Refusal, lab
from tuxedo.lab import charts


@pytest.fixture(scope="module")
def runs():
    systems = {"flat": "flat", r"$5 or $\nonsense{": "martingale"}
    return lab.systems("punto-banco", "player", systems, goal=1200, rounds=30, sessions=300, seed=1)


@pytest.mark.slow
@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("SVG", b"<?xml"), ("pdf", b"%PDF")])
def test_a_chart_is_written_in_the_format_of_its_name(runs, tmp_path, suffix, start):
    figure = lab.chart(runs, tmp_path / f"chart.{suffix}")
    assert (tmp_path / f"chart.{suffix}").read_bytes().startswith(start)
    paths, finals = figure.axes[2:]
    assert paths.get_title("left").startswith(r"$5 or $\nonsense{: goal")
    assert (paths.lines[0].get_ydata() == list(runs.values())[1].paths_cents[0] / 100).all()
    assert finals.patches[0].get_data().values.sum() == pytest.approx(100)


@pytest.mark.parametrize(("name", "reason"), [("chart.txt", "ends in .png"), ("none/chart.png", "no folder")])
def test_a_chart_that_cannot_be_written_is_refused(runs, tmp_path, name, reason):
    with pytest.raises(Refusal, match=reason):
        lab.chart(runs, tmp_path / name)


def test_without_matplotlib_it_says_what_to_install(runs, monkeypatch):
    monkeypatch.setattr(charts, "find_spec", lambda name: None)
    with pytest.raises(Refusal, match=r"tuxedo-casino\[plots\]"):
        lab.chart(runs)
