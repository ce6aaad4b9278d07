"""The cues, as written to WAV files, and the speaker that plays them."""

import cmath
import math
import os
import subprocess
import sys
import threading
import wave
from array import array
from functools import cache
from types import SimpleNamespace
from typing import get_args

import pygame
import pytest

from tuxedo.window.sound import Cue, cues, score
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.sound.synth import RATE

samples = cache(cues.samples)


def recorded(cue, folder):
    path = str(folder / f"{cue}.wav")
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples(cue))
    with wave.open(path) as file:
        return array("h", file.readframes(file.getnframes()))


def loudest_key(sound, seconds):
    """The MIDI number of the strongest pitch from G4 to A5, in the tenth of a second from `seconds`."""
    start = round(seconds * RATE)
    window = sound[start : start + RATE // 10 : 4]

    def strength(key):
        step = math.tau * 440 * 2 ** ((key - 69) / 12) * 4 / RATE
        return abs(sum(sample * cmath.rect(1, step * i) for i, sample in enumerate(window)))

    return max(range(67, 82), key=strength)


def finish_loading():
    for thread in threading.enumerate():
        if thread.name == "sound":
            thread.join()


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(cues, "samples", samples)
    speaker = Speaker()
    yield speaker
    speaker.close()


@pytest.mark.parametrize("cue", get_args(Cue))
def test_a_cue_is_audible_and_neither_clips_nor_clicks(cue, tmp_path):
    sound = recorded(cue, tmp_path)
    assert 0.2 < max(map(abs, sound)) / 32768 < 0.7
    assert abs(sound[0]) < 50 and abs(sound[-1]) < 50
    assert 0.05 < len(sound) / RATE < (9 if cue == "can_can" else 2.5)


def test_the_can_can_lasts_as_long_as_the_show(tmp_path):
    assert all(sum(length for _, length in score.notes(bar)) == 4 for bar in score.MELODY)
    assert len(recorded("can_can", tmp_path)) / RATE == pytest.approx(score.SHOW_SECONDS, abs=0.05)


def test_the_can_can_is_in_tune_and_in_time(tmp_path):
    sound = recorded("can_can", tmp_path)
    eighths = (0, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 24, 25, 26, 27, 60)
    keys = [67, 69, 72, 71, 69, 74, 74, 74, 76, 71, 72, 67, 79, 78, 76, 67]
    assert [loudest_key(sound, eighth * score.EIGHTH) for eighth in eighths] == keys


def test_the_beep_is_an_a(tmp_path):
    assert loudest_key(recorded("beep", tmp_path), 0) == 81


def test_the_mixer_stays_shut_until_the_volume_is_raised(speaker):
    speaker.set_volume(0)
    speaker.warm()
    speaker.play("chip")
    finish_loading()
    assert pygame.mixer.get_init() is None
    speaker.set_volume(0.5)
    finish_loading()
    assert pygame.mixer.get_init() == (RATE, -16, 1)


def test_an_early_cue_is_dropped_and_silence_stops_a_later_one(speaker):
    speaker.play("jackpot")
    speaker.warm()
    finish_loading()
    assert not pygame.mixer.get_busy()
    speaker.play("can_can")
    assert pygame.mixer.get_busy()
    speaker.set_volume(0)
    assert not pygame.mixer.get_busy()


def test_an_early_can_can_joins_in_where_the_show_has_reached(speaker, monkeypatch):
    clock = SimpleNamespace(monotonic=iter((10.0, 11.5)).__next__)
    monkeypatch.setattr("tuxedo.window.sound.speaker.time", clock)
    speaker.play("can_can")
    speaker.warm()
    finish_loading()
    playing = pygame.mixer.Channel(0).get_sound()
    assert playing.get_length() == pytest.approx(score.SHOW_SECONDS - 1.5, abs=0.05)


def test_a_skipped_show_never_starts_its_tune(speaker):
    speaker.play("can_can")
    speaker.stop()
    speaker.warm()
    finish_loading()
    assert not pygame.mixer.get_busy()


def test_with_no_device_nothing_is_said(tmp_path):
    script = (
        "from tuxedo.window.sound.speaker import Speaker;"
        "speaker = Speaker(); speaker.warm(); speaker.play('can_can'); speaker.close()"
    )
    no_device = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "absent.conf")}
    result = subprocess.run([sys.executable, "-c", script], env=os.environ | no_device, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
