import csv
import io

import pytest

from support import CATALOG
from tuxedo.evenings import judging, review
from tuxedo.kit import Refusal
from tuxedo.rooms import lesson
from tuxedo.rooms.classroom import MOST_PUPILS
from tuxedo.rooms.plan import Plan, for_a_class
from tuxedo.rooms.room import Room, choices_in
from tuxedo.rooms.room_file import room_on_file
from tuxedo.storage.paths import Paths
from tuxedo.text.class_commands import PupilCommands, PupilMatchCommands
from tuxedo.text.teacher_commands import TeacherCommands

DOUBLE_IT = {
    "name": "Double it",
    "idea": "Bet boldly.",
    "purse": 100,
    "target": 200,
    "chip": 50,
    "limit": 100,
    "courses": [{"table": "punto-banco", "rounds": 2, "spots": ["player"]}],
}
A_MATCH = {key: value for key, value in DOUBLE_IT.items() if key != "target"} | {
    "rival": "colonel",
    "courses": [{"table": "punto-banco", "rounds": 2}],
}
PLAYER_WINS = "9S 2H KD 3C "


class School:
    def __init__(self, names=("Ann", "Bob"), evening=DOUBLE_IT, deal="", save=None, then=()):
        plan = Plan(evening=evening, next_evenings=then, deal=tuple(deal.split()))
        self.room = Room.open(CATALOG, plan, Paths(save) if save else Paths.chosen(), practice=not save)
        for name in names:
            self.room.admit(name, f"the device of {name}")
        kind = PupilMatchCommands if "rival" in evening else PupilCommands
        self.commands = {name: kind(self.room, name, {}) for name in self.room.door.seats}
        self.commands["teacher"] = TeacherCommands(self.room, {})

    def __call__(self, name, *lines):
        with self.room.transaction():
            return "\n".join(said for line in lines for said in self.commands[name].run(line))

    def rows(self):
        return {row["name"]: row for row in csv.DictReader(io.StringIO(self.room.results().as_csv()))}


def test_nobody_plays_until_the_host_says_start():
    school = School()
    for line in ("bet player 50", "pass", "ready"):
        with pytest.raises(Refusal, match="not started"):
            school("Ann", line)
    school("teacher", "start")
    school("Ann", "bet player 50")
    assert school.commands["Ann"].state()["pot_cents"] == 50_00


@pytest.mark.parametrize(("seed", "shoes"), [({}, 2), ({"seed": 7}, 1)])
def test_the_cards_differ_unless_the_evening_has_a_seed(seed, shoes):
    works = School(evening=DOUBLE_IT | seed).room.classroom.works.values()
    assert len({work.first.host.table.position.shoe.undealt for work in works}) == shoes


def test_a_class_never_deals_a_dates_own_cards():
    assert "seed" not in for_a_class("2027-01-31", CATALOG)


def test_the_results_are_each_first_attempts_score():
    school = School(["Ann", "=Bob", "Cyd"], deal=PLAYER_WINS * 2)
    school("teacher", "start")
    assert "3 of 3 stars" in school("Ann", "bet player 100", "ready")
    school("=Bob", "pass", "pass")
    rows, par = school.rows(), judging.par(school.room.classroom.evening)
    assert list(rows["Ann"])[:9] == "name won rounds purse par cost luck accuracy stars".split()  # noqa: SIM905
    assert [rows["Ann"][key] for key in ("won", "rounds", "purse", "stars")] == ["true", "1", "200.00", "3"]
    assert float(rows["Ann"]["luck"]) == pytest.approx(1 - par)
    assert (rows["'=Bob"]["won"], float(rows["'=Bob"]["cost"])) == (
        "false",
        pytest.approx(judging.score(school.room.classroom.works["=Bob"].first).cost),
    )
    assert (rows["Cyd"]["won"], rows["Cyd"]["finished"], float(rows["Cyd"]["par"])) == ("", "false", par)


def test_only_the_first_attempt_is_scored():
    school = School()
    school("teacher", "start")
    with pytest.raises(Refusal, match="Finish this attempt first"):
        school("Ann", "new")
    school("Ann", "pass", "pass")
    before = school.rows()
    school("Ann", "retry 1", "bet player 100", "deal")
    assert "practice" in school("Ann", "new", "bet player 100", "deal")
    assert school.rows() == before


def test_hints_are_off_unless_the_host_allows_them_and_cost_the_stars():
    school = School(deal=PLAYER_WINS)
    school("teacher", "start")
    with pytest.raises(Refusal, match="Hints are off"):
        school("Ann", "hint")
    school("teacher", "hints on")
    school("Ann", "hint", "bet player 100", "deal")
    assert (school.rows()["Ann"]["stars"], school.rows()["Ann"]["hinted"]) == ("0", "true")


def test_a_deal_that_is_sent_for_an_earlier_round_is_refused():
    school = School()
    school("teacher", "start")
    school.commands["Ann"].run_for_round("pass", 0)
    with pytest.raises(Refusal, match="dealt before that arrived"):
        school.commands["Ann"].run_for_round("pass", 0)


def test_the_lesson_comes_when_all_have_finished_and_names_nobody():
    school = School(["Ann", "Bob", "Cyd"], deal=PLAYER_WINS * 2)
    school("teacher", "start")
    school("Ann", "bet player 100", "deal")
    school("Bob", "pass", "pass")
    during = lesson.overview(school.room.classroom)
    assert (during.phase, during.lesson, during.idea) == ("playing", None, "")
    school("Cyd", "pass", "pass")
    after = lesson.overview(school.room.classroom)
    assert (after.lesson.finished, after.lesson.won) == (3, 1)
    assert after.lesson.mistake[:2] == ("Passing when a bet was needed", 2)
    assert not any(name in repr((during, after)) for name in ("Ann", "Bob", "Cyd"))
    assert "Bob" not in repr(school.commands["Ann"].state())
    school("teacher", "names on")
    assert [it.name for it in lesson.overview(school.room.classroom).pupils] == ["Bob", "Cyd", "Ann"]


@pytest.mark.parametrize("evening", [DOUBLE_IT, A_MATCH], ids=["evening", "match"])
def test_a_class_opens_again_with_everybodys_attempt(save, evening):
    before = School(evening=evening, save=save)
    before("teacher", "start")
    before("Bob", "bet player 50")
    while not (work := before.room.classroom.works["Ann"]).mark.finished:
        before("Ann", review.hint(work.first.moment).move.line, "deal")
    before("Ann", "new", "bet player 50")
    before.room.save()
    before.room.release()
    after = School((), evening, save=save)
    assert after.rows() == before.rows()
    for name in ("Ann", "Bob"):
        assert after.commands[name].state() == before.commands[name].state()
    before("teacher", "choices")
    assert choices_in(room_on_file(Paths(save)), CATALOG).as_csv() == before.commands["teacher"].extra["csv"]


def test_one_more_than_a_class_takes_is_refused(monkeypatch):
    school = School()
    assert school.room.classroom.most_guests == MOST_PUPILS == 200
    monkeypatch.setattr(school.room.classroom, "most_guests", 2)
    with pytest.raises(Refusal, match="The room is full: it takes 2 guests"):
        school.room.admit("Cyd", "another device")


def test_the_same_class_goes_on_to_the_next_evening_and_keeps_the_last_results(save):
    school = School(save=save, then=(A_MATCH | {"name": "The match"},))
    with pytest.raises(Refusal, match="has not played"):
        school("teacher", "next")
    school("teacher", "start")
    school("Ann", "pass", "pass")
    results, door = school.room.results(), school.room.door
    assert "Type start" in school("teacher", "next")
    school.room.save()
    assert room_on_file(Paths(save), 1).results == results
    assert (school.room.door, school.rows()["Ann"]["rounds"]) == (door, "0")
    assert "Colonel" in " ".join(school.commands["Ann"].at_the_next_evening(school.room).opening())
    school.room.release()
    assert School((), save=save, then=(A_MATCH | {"name": "The match"},)).room.classroom.evening.match


def test_an_attempt_that_is_ended_once_it_is_out_of_reach_is_a_finished_loss():
    school = School(["Ann"], evening=DOUBLE_IT | {"limit": 50})
    school("teacher", "start")
    with pytest.raises(Refusal, match="can still reach"):
        school("Ann", "end")
    assert "Type end" in school("Ann", "pass")
    assert "0 of 3 stars" in school("Ann", "ready")
    mark = school.room.classroom.works["Ann"].mark
    assert (mark.finished, mark.won, mark.rounds, school.room.classroom.phase) == (True, False, 1, "lesson")
