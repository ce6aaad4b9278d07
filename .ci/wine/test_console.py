"""Text in Wine's console, which like the classic one of Windows knows no escape codes."""

import fcntl
import os
import re
import select
import termios
import time
import tty

import pytest

STYLE = re.compile(rb"\x1b\[[\d;]*m")


class Console:
    def __init__(self, start, *words):
        self.keyboard, terminal = os.openpty()
        termios.tcsetwinsize(terminal, (50, 200))
        # Wine takes the terminal over only as it first reads, which is after the prompt is shown.
        modes = termios.tcgetattr(terminal)
        modes[tty.IFLAG] &= ~termios.ICRNL
        modes[tty.LFLAG] &= ~(termios.ICANON | termios.ECHO)
        termios.tcsetattr(terminal, termios.TCSANOW, modes)
        self.shown = b""
        self.game = start(
            *words,
            **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY),
        )
        os.close(terminal)

    def type(self, text):
        self.shown = b""
        os.write(self.keyboard, text.encode())

    def expect(self, text):
        deadline = time.monotonic() + 120
        while text.encode() not in self.shown:
            assert time.monotonic() < deadline, f"No {text!r} in {self.shown!r}"
            if select.select([self.keyboard], [], [], 1)[0]:
                self.shown += os.read(self.keyboard, 1 << 16)


def test_a_report_shows_no_escape_codes(start):
    console = Console(start, "odds", "keno")
    console.expect("average.")
    assert b"-26.5550%" in console.shown
    assert not STYLE.search(console.shown)
    assert console.game.wait(60) == 0


def test_a_name_is_typed_shown_and_saved(start, save):
    console = Console(start, "text", "tabletop")
    console.expect(">")
    console.type("seat d8 Zoë\rquit\r")
    console.expect("night.")
    assert console.game.wait(60) == 0
    assert "Zoë" in save.read_text(encoding="utf-8")


@pytest.mark.parametrize("busy", [False, True], ids=["at the prompt", "in a long demo"])
def test_ctrl_c_ends_text_mode_with_the_summary(busy, start, save):
    console = Console(start, "text", "keno")
    console.expect(">")
    console.type("buy 30000\r")
    console.expect(">")
    if busy:
        before = save.read_bytes()
        console.type("demo 100000\r")
        deadline = time.monotonic() + 120
        while save.read_bytes() == before:
            assert time.monotonic() < deadline, "The demo saved nothing."
            time.sleep(0.05)
    console.type("\x03")
    if not busy:
        time.sleep(1)
        console.type("\r")  # Wine holds a Ctrl-C until the line ends, for any Python program.
    console.expect("night.")
    assert b"demo played" not in console.shown
    assert console.game.wait(60) == 0
