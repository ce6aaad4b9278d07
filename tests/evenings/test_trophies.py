"""The trophies of the floor, which the games declare."""

import tomllib
from contextlib import closing
from dataclasses import replace
from importlib.metadata import EntryPoint
from pathlib import Path
from unittest.mock import patch

import pytest

from evenings.playing import CATALOG, concluded, course, evening, finish, moves, named
from support import play, practice, saved
from terminal import files
from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import judging
from tuxedo.evenings.programme import Programme
from tuxedo.kit import DECK, Outcome, Refusal
from tuxedo.session.session import Session, StartOptions
from tuxedo.storage import disk
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import Store
from tuxedo_acey_ducey import AceyDucey

IN_ORDER = " ".join(map(str, DECK))
PICK = "pick 1 2 3 4 5 6 7 8"
OTHER_BALLS = " ".join(map(str, range(60, 73)))


def stacked(save, table, deal, catalog=CATALOG):
    session = Session(catalog, Preferences(None), Store(Paths(save)), start=StartOptions(table, deal.split()))
    session.open()
    return closing(session)


@pytest.mark.parametrize(
    ("table", "deal", "lines", "names"),
    [
        ("faro", IN_ORDER, [*["deal"] * 24, "call J Q 5", "deal"], ["Calling the turn"]),
        ("faro", IN_ORDER, [*["deal"] * 24, "call Q J 5", "deal"], []),
        ("faro", "5S 5H 5D 2S 5C", ["deal", "bet 5 10", "deal"], ["Keeping cases"]),
        ("faro", "4S 5H 5D 2S 5C", ["deal", "bet 5 10", "deal"], []),
        ("rouge-et-noir", "KS KH KD AS QS QH QD AH", ["bet noir 10", "deal"], ["Un après"]),
        ("rouge-et-noir", "KS KH KD 2S QS QH QD 2H", ["bet noir 10", "deal"], []),
        ("keno", f"1 2 3 4 5 6 7 {OTHER_BALLS}", [PICK, "deal"], ["Six of the best", "Seventh heaven"]),
        ("keno", f"1 2 3 4 5 6 59 {OTHER_BALLS}", [PICK, "deal"], ["Six of the best"]),
        ("punto-banco", "9S 8S KH KS", ["bet player 10", "deal"], ["La grande"]),
        ("punto-banco", "9S 8S KH KS", ["bet banker 10", "deal"], []),
        ("punto-banco", "9S 9H KH KS", ["bet tie 10", "deal"], ["Égalité"]),
        ("acey-ducey", "4S 6S 5S", ["deal", "bet between 10", "deal"], ["The eye of the needle"]),
        ("acey-ducey", "AS KS KH", ["deal", "bet between 10", "deal"], ["Off the post"]),
    ],
)
def test_a_feat_wins_its_trophy_for_good(save, table, deal, lines, names):
    with stacked(save, table, deal) as session:
        play(session, *lines)
        assert ([feat.name for feat in session.take_trophies()], session.notices) == (names, [])
    save.unlink()
    with stacked(save, table, deal) as session:
        play(session, *lines)
        assert session.take_trophies() == []
        assert [trophy.name for trophy in Programme(session).trophies() if trophy.held] == names


def test_the_demo_and_practice_win_none(save):
    with stacked(save, "punto-banco", "9S 9H KH KS") as session:
        session.play(*moves("bet tie 10"))
        session.play_demo(peekaboo=False)
        assert session.books.net == 80_00
        assert session.take_trophies() == []
    session = practice("punto-banco", "9S 9H KH KS")
    play(session, "bet tie 10", "deal")
    assert session.take_trophies() == []


def test_there_are_about_twenty_with_different_names():
    assert len({trophy.name for trophy in Programme(practice("keno")).trophies()}) == 25


class Boastful(AceyDucey):
    feats = "of strength"


class Careless(AceyDucey):
    def prospects(self, view):
        return [Outcome(0.5, 1)]

    def achieved(self, view, settled):
        raise KeyError("oops")


def catalog_of(monkeypatch, game):
    monkeypatch.setattr(EntryPoint, "load", lambda entry: game)
    return Catalog([EntryPoint("stranger", "stranger:Game", "")])


def test_a_game_whose_feats_are_no_use_plays_on_without_trophies(save, monkeypatch):
    with stacked(save, "acey-ducey", "4S 6S 5S", catalog_of(monkeypatch, Careless)) as session:
        play(session, "deal", "bet between 10", "deal")
        assert (session.books.net, session.take_trophies()) == (1000, [])


def test_a_game_whose_feats_are_not_feats_is_set_aside_with_the_reason(monkeypatch):
    assert "feats are not a tuple" in catalog_of(monkeypatch, Boastful).unavailable()[0].reason


def test_prospects_that_do_not_add_up_are_the_game_s_fault(monkeypatch):
    it = evening(100, 200, 50, course("acey-ducey", 3), catalog=catalog_of(monkeypatch, Careless))
    with pytest.raises(Refusal, match=r"went wrong.*add up to 0\.5"):
        judging.par(it)


@pytest.fixture
def written(monkeypatch):
    """Each version of the record of evenings that reaches the disk, any of which a kill could leave."""
    versions, write = [], disk.write

    def spy(data, path, *others):
        if path.name.endswith(".evenings"):
            versions.append(tomllib.loads(data.decode()))
        write(data, path, *others)

    monkeypatch.setattr(disk, "write", spy)
    return versions


def test_stars_streak_and_trophies_are_saved_in_one_write(house, set_day, written):
    with house() as it:
        attempt = finish(it.begin(named(set_day(0))))
        written.clear()
        concluded(attempt)
        (saved,) = written
        assert (saved["results"]["2026-12-20"]["stars"], len(saved["nights"])) == (3, 1)
        assert {"three-stars", "tonight"} <= set(saved["trophies"])


def test_a_move_and_its_feat_are_saved_in_one_write(house, written):
    ties = replace(evening(100, 5000, 25, course("punto-banco", 3), seed=1), id="first-night")
    with house() as it:
        attempt = it.begin(ties)
        written.clear()
        attempt.play(*moves("bet tie 25", "deal"))
        (saved,) = written
        assert (saved["trophies"], len(saved["in_play"]["first-night"]["moves"])) == (["baccarat/tie"], 2)
        assert [feat.name for feat in it.session.take_trophies()] == ["Égalité"]


def test_a_kill_at_any_point_leaves_a_floor_round_and_its_trophy_or_neither(save, tmp_path_factory):
    left_by_a_kill, replace_file = [], Path.replace

    def copy_the_folder_first(*paths):
        left_by_a_kill.append(tmp_path_factory.mktemp("killed"))
        for name, data in files(save.parent).items():
            (left_by_a_kill[-1] / name).write_bytes(data)
        return replace_file(*paths)

    with stacked(save, "punto-banco", "9S 9H KH KS") as session:
        play(session, "bet tie 10")
        with patch.object(Path, "replace", copy_the_folder_first):
            play(session, "deal")
    found = set()
    for folder in left_by_a_kill:
        with closing(saved(folder / save.name)) as session:
            found.add((session.books.net, session.progress.now.trophies, session.books.pending_trophies))
    assert found == {(0, (), ()), (80_00, ("baccarat/tie",), ())}


def test_a_floor_trophy_waits_in_the_save_while_the_record_cannot_be_written(save):
    record = save.with_name(f"{save.name}.evenings")
    with stacked(save, "punto-banco", "9S 9H KH KS") as session:
        record.mkdir()
        play(session, "bet tie 10", "deal", "bet player 10")
        assert ["kept in the save" in notice for notice in session.notices] == [True]
    record.rmdir()
    with closing(saved(save)) as session:
        assert ([feat.name for feat in session.take_trophies()], session.notices) == (["Égalité"], [])
        assert len(list(session.rounds())) == 1
    record.unlink()  # This starts the season again, so the save must not bring the trophy back.
    with closing(saved(save)) as session:
        assert session.progress.now.trophies == ()
