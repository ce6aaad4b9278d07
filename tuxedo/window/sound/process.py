"""The program that owns the sound device. `Speaker` starts it, and sends it one order on each line:

    volume 0.7
    play chip 0
    play can_can 1.5     (from a second and a half in)
    stop

It prints `ready` when it is, and ends when its input does or if there is no device.
"""

import faulthandler
import os
from functools import cache
from threading import Thread
from typing import get_args

import pygame

from tuxedo.window.sound import Cue
from tuxedo.window.sound.cues import samples
from tuxedo.window.sound.synth import RATE

_CHANNELS = 16
_BUFFER = 1024  # 32 ms. The mixer wakes once for each, even in silence.
_SECONDS_TO_OPEN = 20


class Mixer:
    def __init__(self) -> None:
        # With no changes allowed, SDL converts our mono samples to whatever the device plays.
        pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_CHANNELS)
        self._samples, self._volume = cache(samples), 1.0
        self._samples("can_can")  # The show is waiting for it.

    def make_sounds(self) -> None:
        """Make every cue before it is asked for."""
        for cue in get_args(Cue):
            self._samples(cue)

    def obey(self, order: str) -> None:
        match order.split():
            case ["volume", volume]:
                self._volume = float(volume)
                for channel in map(pygame.mixer.Channel, range(_CHANNELS)):
                    if playing := channel.get_sound():
                        playing.set_volume(self._volume)
            case ["play", cue, seconds]:
                if rest := self._samples(cue)[2 * round(float(seconds) * RATE) :]:
                    sound = pygame.mixer.Sound(buffer=rest)
                    sound.set_volume(self._volume)
                    sound.play()
            case ["stop"]:
                pygame.mixer.stop()


def main() -> None:
    """The streams go by descriptor, since a program with no console may have no `sys.stdin` or the others."""
    try:
        # If Tuxedo is killed while the device hangs, only this timer can end us: it needs no GIL.
        faulthandler.dump_traceback_later(_SECONDS_TO_OPEN, exit=True, file=2)
        mixer = Mixer()
        faulthandler.cancel_dump_traceback_later()
        os.write(1, b"ready\n")
        Thread(target=mixer.make_sounds, daemon=True).start()
        with open(0, encoding="ascii") as orders:
            for line in orders:
                mixer.obey(line)
    finally:
        os._exit(0)  # Closing a device can hang too, and a built program would show any error in a box.


if __name__ == "__main__":
    main()
