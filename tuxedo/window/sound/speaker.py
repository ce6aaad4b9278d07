"""Play cues without making a frame wait for the sound device or the synthesiser."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import get_args

import pygame

from tuxedo.window.sound import Cue

_STDERR = 2
_VOICES = 16
_BUFFER = 1024  # 32 ms. The mixer wakes once for each, even in silence.


class Speaker:
    """Silent until `warm` has been called with the volume up, and for good if there is no device."""

    def __init__(self) -> None:
        self._volume = 1.0
        self._warm = False
        self._closed = False
        self._loader: threading.Thread | None = None
        self._lock = threading.Lock()
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._show_began: float | None = None

    def set_volume(self, volume: float) -> None:
        """Set the volume from 0 to 1. At 0 everything stops, and a mixer not yet open stays shut."""
        if volume == self._volume:
            return
        with self._lock:
            self._volume = min(max(volume, 0.0), 1.0)
            for sound in self._sounds.values():
                sound.set_volume(self._volume)
        if not self._volume:
            self.stop()
        elif self._warm:
            self.warm()

    def warm(self) -> None:
        """Open the mixer and make the sounds in the background, now or when the volume is first raised."""
        self._warm = True
        if self._volume and self._loader is None and not self._closed:
            self._loader = threading.Thread(target=self._load, name="sound", daemon=True)
            self._loader.start()

    def play(self, cue: Cue) -> None:
        """A cue that is not ready is dropped, except the can-can, which joins in late and in time."""
        with self._lock:
            if not self._volume:
                return
            if cue in self._sounds:
                self._sounds[cue].play()
            elif cue == "can_can":
                self._show_began = time.monotonic()

    def stop(self) -> None:
        with self._lock:
            self._show_began = None
            if self._sounds:
                pygame.mixer.stop()

    def close(self) -> None:
        self._closed = True
        self.stop()
        if self._loader is not None:
            self._loader.join()
            self._sounds.clear()
            pygame.mixer.quit()

    def _load(self) -> None:
        # Imported here so that launching, and playing in silence, never pay for them.
        from tuxedo.window.sound.cues import samples
        from tuxedo.window.sound.synth import RATE

        try:
            with _stderr_hushed():
                # With no changes allowed, SDL converts our mono samples to whatever the device plays.
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(_VOICES)
        for cue in get_args(Cue):
            if self._closed:
                return
            data = samples(cue)
            with self._lock:
                self._keep(cue, data)
                if cue == "can_can" and self._show_began is not None:
                    missed = round((time.monotonic() - self._show_began) * RATE)
                    if rest := data[2 * missed :]:
                        self._keep("the rest of the show", rest).play()

    def _keep(self, name: str, data: bytes) -> "pygame.mixer.Sound":
        sound = self._sounds[name] = pygame.mixer.Sound(buffer=data)
        sound.set_volume(self._volume)
        return sound


@contextmanager
def _stderr_hushed() -> Iterator[None]:
    """ALSA complains of a missing device straight to the descriptor, past `sys.stderr`."""
    with ExitStack() as undo:
        # A windowed launch may have no stderr to hush.
        with suppress(OSError):
            original = os.dup(_STDERR)
            undo.callback(os.close, original)
            undo.callback(os.dup2, original, _STDERR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, _STDERR)
        yield
