import pytest

from tuxedo import Refusal, lab
from tuxedo.lab import charts
from tuxedo.lab.bands import bands_of


@pytest.fixture(scope="module")
def runs():
    systems = {r"$5 or $\nonsense{": "martingale"}
    return lab.systems("punto-banco", "player", systems, goal=1200, rounds=30, sessions=300, seed=1)


@pytest.mark.slow
@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("SVG", b"<?xml"), ("pdf", b"%PDF")])
def test_a_chart_is_written_in_the_format_of_its_name(runs, tmp_path, suffix, start):
    figure = lab.chart(runs, tmp_path / f"chart.{suffix}")
    assert (tmp_path / f"chart.{suffix}").read_bytes().startswith(start)
    paths, finals, _ = figure.axes
    assert paths.get_title("left").startswith(r"$5 or $\nonsense{: goal")
    assert (paths.lines[0].get_ydata() == next(iter(runs.values())).paths_cents[0] / 100).all()
    assert finals.patches[0].get_data().values.sum() == pytest.approx(100)


@pytest.fixture(scope="module")
def short_lived():
    """Most of bold's first 2,000 sessions reach the goal, and most of all 4,000 are ruined."""
    asked = {"bankroll": 100, "goal": 200, "rounds": 2000, "sessions": 4000, "seed": 1}
    return lab.systems("punto-banco", "player", "martingale,bold", **asked)


def test_each_axis_fits_its_sessions_and_the_median_drawn_is_the_one_printed(short_lived):
    assert (short_lived["bold"].paths_cents[:, -1] > 0).mean() > 0.5
    figure = lab.chart(short_lived)
    for run, paths, longest in zip(short_lived.values(), figure.axes[::3], (60, 4), strict=True):
        (median,) = (line for line in paths.lines if line.get_label() == "median")
        assert median.get_ydata()[-1] == run.percentiles_cents[50] == 0
        assert longest / 3 < paths.get_xlim()[1] < longest


def test_bold_plays_on_only_after_a_tie(short_lived):
    bands = bands_of(short_lived["bold"])
    assert bands.rounds[:3] == [0, 1, 2]
    assert bands.playing[:3] == pytest.approx([1, 0.095, 0.009], abs=0.01)
    assert bands.percentiles[2, :2].tolist() == [100_00, 100_00]


@pytest.mark.parametrize("sessions", [1, 2500])
def test_the_bands_end_on_the_percentiles_of_all_the_sessions(sessions):
    runs = lab.systems("punto-banco", "banker", "paroli,kelly", rounds=20, sessions=sessions, seed=1)
    for run in runs.values():
        bands = bands_of(run)
        assert bands.rounds == list(range(21))
        assert bands.percentiles[:, -1].tolist() == list(run.percentiles_cents.values())


@pytest.mark.parametrize(("name", "reason"), [("chart.txt", "ends in .png"), ("none/chart.png", "no folder")])
def test_a_chart_that_cannot_be_written_is_refused(runs, tmp_path, name, reason):
    with pytest.raises(Refusal, match=reason):
        lab.chart(runs, tmp_path / name)


def test_without_matplotlib_it_says_what_to_install(runs, monkeypatch):
    monkeypatch.setattr(charts, "find_spec", lambda name: None)
    with pytest.raises(Refusal, match=r"tuxedo-casino\[plots\]"):
        lab.chart(runs)
