"""A game in the real window, worked by xdotool and followed through the save."""

import json
import subprocess
import time
import tomllib

PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=60).stdout


def press(keys):
    xdotool("key", "--delay", "60", *keys.split())


def knock():
    """Focus the window, end the start-up show, and switch the cardcount, which writes the settings."""
    for window in xdotool("search", "--onlyvisible", "--class", "python.exe").split():
        xdotool("windowfocus", window)
        press("x F3")


def test_faro_and_keno_are_played_and_the_pot_is_kept(start, save):
    def pot():
        return tomllib.loads(save.read_text(encoding="utf-8"))["pot"]

    def played():
        history = save.with_name(f"{save.name}.history")
        lines = history.read_text(encoding="utf-8").splitlines() if history.exists() else []
        return {line.split("\t")[0] for line in lines}

    def until(condition, what, meanwhile=lambda: None):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain for {what}."
            assert game.poll() is None, f"It ended before {what}: {game.communicate()}"
            meanwhile()
            time.sleep(0.25)

    game = start(**PIPES)
    until(save.with_name(f"{save.name}.settings").exists, "the first key", knock)
    press("3 k")
    until(lambda: pot() == 4975, "a bet on the king")
    press("Return")
    until(lambda: "faro" in played(), "a turn of faro")
    press("F9 4 q Return")
    until(lambda: "keno" in played(), "a draw of keno")
    press("alt+F4")

    out, err = game.communicate(timeout=120)
    assert (game.returncode, err) == (0, b"")
    assert f"Pot now ${pot():,.2f}" in " ".join(out.decode().split())
    opening = json.loads(start("text", "--json", **PIPES).communicate(timeout=120)[0])
    assert (opening["table"], opening["pot_cents"]) == ("keno", round(pot() * 100))
