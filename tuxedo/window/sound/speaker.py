"""Play cues without ever making the window wait for the sound device.

`pygame.mixer.init` holds the interpreter lock while the device opens, which can take seconds, so a thread
would not help. The mixer runs in a process of its own instead: see `process.py`.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread

from tuxedo.window.sound import Cue

ARGUMENTS = ["-P", "-m", "tuxedo.window.sound.process"]
"""What Python is given to start that process. The built folder's programs take them too."""


class Speaker:
    """Silent until `warm` has been called with the volume up, and for good if there is no device."""

    def __init__(self) -> None:
        self._ready = False
        self._volume, self._wanted = 1.0, False
        self._show_began: float | None = None
        self._lock = Lock()
        self._orders: SimpleQueue[str] = SimpleQueue()
        self._kill: Callable[[], None] = lambda: None
        self._thread = Thread(target=self._run, name="sound", daemon=True)

    def set_volume(self, volume: float) -> None:
        """Set the volume from 0 to 1. At 0 everything stops, and a device not yet open stays shut."""
        if volume == self._volume:
            return
        with self._lock:
            self._volume = volume
            self._send(f"volume {volume}")
        if not volume:
            self.stop()
        elif self._wanted:
            self.warm()

    def warm(self) -> None:
        """Open the device and make the sounds in the background, now or when the volume is first raised."""
        self._wanted = True
        if self._volume and not self._thread.ident:
            self._thread.start()

    def play(self, cue: Cue) -> None:
        """Until the device is ready cues are dropped, except the can-can, which joins in late and in time."""
        with self._lock:
            if self._volume:
                self._send(f"play {cue} 0")
                if cue == "can_can":
                    self._show_began = time.monotonic()

    def stop(self) -> None:
        with self._lock:
            self._show_began = None
            self._send("stop")

    def close(self) -> None:
        with self._lock:
            self._wanted = False
            self._orders.put("")
            self._kill()  # The process has nothing to save, and may be stuck in the device's driver.
        if self._thread.ident:
            self._thread.join(timeout=1)

    def _send(self, order: str) -> None:
        if self._ready:
            self._orders.put(f"{order}\n")

    def _run(self) -> None:
        """Start the process and pass it the orders, on a thread because a pipe can fill."""
        from subprocess import DEVNULL, PIPE, Popen  # Imported here, so that the launch does not pay for it.

        command = [sys.executable, *ARGUMENTS]
        # ALSA complains of a missing device on stderr.
        with suppress(OSError), Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as process:
            assert process.stdin and process.stdout
            with self._lock:
                self._kill = process.kill
                if not self._wanted:
                    process.kill()
            if b"ready\n" in process.stdout:
                self._catch_up()
                for order in iter(self._orders.get, ""):
                    process.stdin.write(order.encode())
        self._ready = False

    def _catch_up(self) -> None:
        with self._lock:
            self._ready = True
            self._send(f"volume {self._volume}")
            if self._show_began is not None:
                self._send(f"play can_can {time.monotonic() - self._show_began}")
