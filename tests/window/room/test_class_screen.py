"""A class's shared screen, and the teacher's controls on it."""

import pytest

from tools.room_driver import ClassDriver
from tools.room_tour import LESSON
from tuxedo import cli
from tuxedo.engine.catalog import Catalog
from tuxedo.rooms.plan import Plan, for_a_class
from tuxedo.window.speech.transcript import transcribe

PLAYER_WINS = ("9S", "2H", "KD", "3C")


@pytest.fixture
def teach(opened):
    """Ann and Bob are in. Everybody's first round is won by Player."""

    def teach(**settings):
        first, second = (for_a_class(str(LESSON / it), Catalog()) for it in ("your-choice.toml", "bold.toml"))
        plan = Plan(evening=first, next_evenings=(second,), seed=1, deal=PLAYER_WINS)
        opened.append(ClassDriver(plan, (800, 450), **settings))
        opened[-1].join("Ann", "Bob")
        return opened[-1]

    return teach


def shown(driver):
    driver.catch_up()
    return " ".join([*transcribe(driver.board)[0], *driver.board.aloud([]), *driver.board.asides()])


def do(driver, by_mouse, keys, *clicks):
    driver.wait(1)
    if by_mouse:
        for label in clicks:
            driver.click(label)
    else:
        driver.press(keys)
    return shown(driver)


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.slow
def test_a_class_from_its_start_to_the_next_evening(teach, by_mouse):
    driver = teach()
    room, seen = driver.room, [shown(driver)]
    assert "2 have joined" in seen[-1]
    assert room.door.code in seen[-1]
    seen.append(do(driver, by_mouse, "enter", "Start"))
    driver.play_round({"Ann": "player 100", "Bob": "player 10"})
    seen.append(shown(driver))
    assert "1 of 2 has finished" in seen[-1]
    assert "$310, 2 of 8" in seen[-1]
    seen.append(do(driver, by_mouse, "enter", "Show the lesson"))
    for part in ("1 of 1 reached the target", "74.3%", "Still playing: 1.", "Cost of choices", "Luck"):
        assert part in seen[-1]
    assert not any(secret in " ".join(seen) for secret in ("Ann", "Bob", room.door.host))

    assert "Ann" in do(driver, by_mouse, "n", "Show names")
    assert "1 of 2 has finished" in do(driver, by_mouse, "p", "Show progress")
    do(driver, by_mouse, "i", "Allow hints")
    do(driver, by_mouse, "f2 l", "Controls", "Lock the room")
    do(driver, by_mouse, "f2 k down enter y", "Controls", "Put a guest out", "Bob", "Put out")
    assert (room.classroom.hints, room.door.locked, list(room.door.seats)) == (True, True, ["Ann"])
    assert "Bold play" in do(driver, by_mouse, "f2 e y", "Controls", "Next evening", "Go on")


@pytest.mark.slow
def test_an_enter_that_was_meant_for_the_lesson_never_ends_the_evening(teach):
    driver = teach()
    driver.command("start")
    driver.play_round({"Ann": "player 100", "Bob": "player 100"})
    driver.press("enter enter")
    assert "2 of 2 reached the target" in shown(driver)


@pytest.mark.slow
def test_any_one_of_a_large_class_can_be_put_out(teach):
    driver = teach()
    driver.join(*(f"Guest {number:02}" for number in range(40)))
    driver.press("f2 k 2 down enter y")
    driver.catch_up()
    assert len(driver.room.door.seats) == 41
    assert "Guest 39" not in driver.room.door.seats


@pytest.mark.slow
def test_speech_tells_the_task_and_the_lesson_with_its_plot(teach, ear):
    driver = teach(speech=True)
    assert "into 400 dollars" in ear.take().replace("$400", "400 dollars")
    driver.command("start")
    driver.play_round({"Ann": "player 100", "Bob": "player 300"})
    driver.wait(60, step=1)
    heard = ear.take()
    for part in ("2 of 2 reached the target", "For the 2 who won, choices cost", "Betting too much"):
        assert part in heard


def test_the_terminal_that_comes_back_on_the_projector_names_nobody(tmp_path, monkeypatch, capsys):
    def teach_ann(host, args):
        host.room.admit("Ann", "a phone")
        return True

    monkeypatch.setattr("tuxedo.cli.host._in_a_window", teach_ann)
    cli.main(["host", "--evening", str(LESSON / "bold.toml"), "--save", str(tmp_path / "save.toml")])
    printed = capsys.readouterr().out
    assert "0 of 1 finished" in printed
    assert "Ann" not in printed
