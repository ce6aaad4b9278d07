"""Settings have a file of their own, and nothing in it can keep a player from the tables."""

import errno

import pytest

from support import play
from terminal import files, script, tuxedo
from tuxedo.storage.settings import Preferences, Settings


def read(paths):
    preferences = Preferences(paths.settings)
    return preferences.now, preferences.faults


def test_a_change_outlives_the_run_even_before_the_folder_exists(paths):
    paths.save.parent.rmdir()
    Preferences(paths.settings).change(volume=3, visited=["faro"])
    assert read(paths) == (Settings(volume=3, visited=["faro"]), [])


def test_a_letter_holds_for_one_run_and_is_never_saved(paths):
    preferences = Preferences(paths.settings, {"sound": False})
    preferences.change(speed=1)
    assert preferences.now == Settings(sound=False, speed=1)
    assert read(paths)[0] == Settings(speed=1)


@pytest.mark.parametrize(
    "line",
    [
        "volume = 11",
        "volume = true",
        "volume = 'three'",
        "volume = loud",
        "volume =",
        "volume = [",
        "volumes = 3",
    ],
)
def test_a_bad_setting_falls_back_with_a_notice_and_the_others_hold(line, paths):
    paths.settings.write_text(f"speed = 5\nmono = true\n{line}\n")
    settings, [notice] = read(paths)
    assert settings == Settings(speed=5, mono=True)
    assert "volume" in notice


def test_settings_are_read_as_notepad_writes_them(paths):
    paths.settings.write_bytes("# café\r\nSpeed = 5\r\n".encode("utf-16"))
    assert read(paths) == (Settings(speed=5), [])


@pytest.mark.parametrize("rubbish", [b"speed = fast\n", b"\x00\x01?\n" * 50, b"a = " + b"[" * 999])
def test_a_file_with_faults_is_kept_aside_before_it_is_replaced(rubbish, paths):
    paths.settings.write_bytes(rubbish)
    preferences = Preferences(paths.settings)
    preferences.change(odds=True)
    assert preferences.faults
    assert read(paths) == (Settings(odds=True), [])
    assert rubbish in files(paths.save.parent).values()


def test_an_edit_while_running_is_not_overwritten_by_another_change(paths):
    preferences = Preferences(paths.settings)
    paths.settings.write_text("volume = 2\n")
    preferences.change(speed=4)
    assert read(paths)[0] == Settings(volume=2, speed=4)


def test_settings_that_cannot_be_saved_last_for_the_run(paths, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tuxedo.storage.disk.write", full)
    preferences = Preferences(paths.settings)
    notices = list(filter(None, [preferences.change(speed=4), preferences.change(volume=4)]))
    assert preferences.now == Settings(speed=4, volume=4)
    assert len(notices) == 1


@pytest.mark.parametrize("line", ['split = "third"', "clock = true", "jokers = 2"])
def test_a_bad_house_rule_falls_back_with_a_notice_and_the_others_hold(line, paths, opened):
    paths.settings.write_text(f"[rules.faro]\n{line}\ncat_hop = 2\n")
    session = opened("faro")
    rules = session.host.table.view.rules
    assert (rules.split, rules.clock, rules.cat_hop) == ("half", 0, 2)
    assert len(session.notices) == 1


def test_a_changed_house_rule_is_kept_and_waits_for_the_next_deck(evening, opened):
    session = opened("faro")
    session.change_rule("split", "all")
    session.close()
    session = opened("faro")
    assert session.host.table.view.rules.split == "half"
    play(session, "demo 22")
    assert session.host.table.view.rules.split == "all"


def test_a_rule_on_the_command_line_holds_for_one_run(opened):
    assert tuxedo("text", "faro", "--rule", "split=all").status == 0
    assert opened("faro").host.table.view.rules.split == "half"


def test_a_bad_setting_is_told_on_stderr_in_text_mode(paths):
    paths.settings.write_text("speed = 99\n")
    done = script()
    assert (done.status, done.last["ok"]) == (0, True)
    assert "'speed' falls back to its default" in done.err


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ('volume = "5"', {"volume": 5}),
        ('sound = "False"', {"sound": False}),
        ("sound\u00a0= false", {"sound": False}),
        ("Four-Colour = true", {"four_colour": True}),
        (
            "window_width = 1200\nwindow_height = 700\nmaximised = true",
            {"window_width": 1200, "window_height": 700, "maximised": True},
        ),
    ],
)
def test_a_setting_whose_meaning_is_plain_is_read(line, meant, paths):
    paths.settings.write_text(line, encoding="utf-8")
    assert read(paths) == (Settings(**meant), [])


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("sound = False", "should say false, in small letters"),
        ("rules.faro.split = “all”", "curly quotes"),
        ("rules.faro.case_limit = 1.000", "ambiguous: write 1000 or 1"),
        pytest.param("rules.faro.clock = 0x" + "f" * 4000, "far too long", id="a long number"),
        ("split = all", 'in quotes, such as "all"'),
        ('volume = "11"', "less than or equal to 10"),
        ("window_width = -1", "greater than or equal to 0"),
        ("window_height = 99999", "less than or equal to 16384"),
        ("colour = 2", "'colour' is not one that Tuxedo has"),
        ("Mono = true\nmono = false", "is given again later"),
        ("rules.volume = 3", "a setting goes above the first section"),
        ('[rules.fargo]\nsplit = "all"', "no table 'fargo'"),
        ("rules.saloon.jokers = 2", "no house rule 'jokers'"),
        ('rules.saloon = { split = "third" }', "split cannot be 'third'"),
    ],
)
def test_whatever_does_nothing_is_told_once_at_the_start_with_its_line(lines, said, paths, opened):
    paths.settings.write_text(f'speed = 5\nrules.stuss.split = "half"\n{lines}\n')
    session = opened("keno")
    play(session, "table saloon", "table stuss")
    [notice] = session.notices
    assert notice.startswith("Line 3") and said in notice
    assert (session.settings.speed, session.host.table.view.rules.split) == (5, "half")


def test_tables_rules_and_their_values_are_read_as_on_the_command_line(paths, opened):
    paths.settings.write_text('[Rules.Faro]\nSplit = "All"\ncat-hop = "2"\n')
    session = opened("faro")
    assert (session.host.table.view.rules.split, session.host.table.view.rules.cat_hop, session.notices) == (
        "all",
        2,
        [],
    )
    session.change_rule("split", "half")
    session.close()
    assert opened("faro").notices == []
    assert opened_rules(paths) == {"Split": "half", "cat-hop": "2"}


def opened_rules(paths):
    return read(paths)[0].rules["faro"]


def test_comments_stay_with_their_settings_through_every_change(paths):
    paths.settings.write_text(
        '# Quiet, for Zoë\nvolume = 2\nspeed = 5  # brisk\nvisited = ["#1"]\n# The end\n', "utf-8"
    )
    for volume in (3, 4):
        assert Preferences(paths.settings).change(volume=volume) == ""
    text = paths.settings.read_text("utf-8")
    assert text == '# Quiet, for Zoë\nvolume = 4\nspeed = 5  # brisk\nvisited = ["#1"]\n# The end\n'
    assert read(paths) == (Settings(volume=4, speed=5, visited=["#1"]), [])


def test_an_edit_while_running_is_kept_or_told_when_a_rule_changes(paths, opened):
    session = opened("faro")
    paths.settings.write_text("volumes = 2\n[rules.faro]\ncat_hop = 2\n[rules.fargo]\n")
    session.change_rule("split", "all")
    assert opened_rules(paths) == {"cat_hop": 2, "split": "all"}
    told = " ".join(session.notices)
    assert "Line 1: the setting 'volumes'" in told and "damaged-1" in told and "no table 'fargo'" in told


@pytest.mark.parametrize(
    "text",
    [
        'rules.stuss.split = "half"\nvolume = 2\n',
        'volume = 2\nrules.stuss.split = "half"',
        'volume = 2\n[rules]\nstuss.split = "half"',
        'rules = { stuss = { split = "half" } }\nvolume = 2',
        'volume = 2\n[rules.stuss]\nsplit = "half"',
        'volume = 2\n[rules.stuss]\nsplit = "half"\n[rules]',
    ],
)
def test_a_change_costs_no_setting_however_the_rules_are_laid_out(text, paths):
    paths.settings.write_text(text)
    preferences = Preferences(paths.settings)
    assert preferences.change_rule("faro", "cat_hop", 2) == preferences.change(mono=True) == ""
    rules = {"stuss": {"split": "half"}, "faro": {"cat_hop": 2}}
    assert read(paths) == (Settings(volume=2, mono=True, rules=rules), [])
