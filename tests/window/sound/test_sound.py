"""The cues, as written to WAV files, and the speaker that plays them."""

import cmath
import math
import os
import subprocess
import sys
import threading
import wave
from array import array
from contextlib import nullcontext
from functools import cache
from queue import SimpleQueue
from types import SimpleNamespace
from typing import get_args

import pygame
import pytest

from tuxedo.window.sound import Cue, cues, process, score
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


class StandIn:
    """In place of the sound's process. It is ready once `opened` is set, and keeps its orders."""

    def __init__(self):
        self.started, self.opened, self.orders = threading.Event(), threading.Event(), SimpleQueue()
        self.stdin, self.stdout, self.kill = (
            SimpleNamespace(write=self.orders.put),
            self._lines(),
            self.opened.set,
        )

    def _lines(self):
        self.opened.wait()
        yield b"ready\n"

    def start(self, *command, **options):
        self.started.set()
        return nullcontext(self)

    def heard(self, count):
        return [self.orders.get(timeout=30).decode().strip() for _ in range(count)]


@pytest.fixture
def child(monkeypatch):
    child = StandIn()
    monkeypatch.setattr("subprocess.Popen", child.start)
    return child


@pytest.fixture
def speaker():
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


def test_the_device_stays_shut_until_the_volume_is_raised(child, speaker):
    speaker.set_volume(0)
    speaker.warm()
    assert not child.started.wait(0.05)
    child.opened.set()
    speaker.set_volume(0.5)
    assert child.heard(1) == ["volume 0.5"]


def test_early_cues_and_a_skipped_show_are_dropped_and_silence_stops_a_later_cue(child, speaker):
    speaker.warm()
    speaker.play("can_can")
    speaker.stop()
    speaker.play("jackpot")
    child.opened.set()
    assert child.heard(1) == ["volume 1.0"]
    speaker.play("chip")
    speaker.set_volume(0)
    assert child.heard(3) == ["play chip 0", "volume 0", "stop"]


def test_an_early_can_can_joins_in_where_the_show_has_reached(child, speaker, monkeypatch):
    clock = SimpleNamespace(monotonic=iter((10.0, 11.5)).__next__)
    monkeypatch.setattr("tuxedo.window.sound.speaker.time", clock)
    speaker.play("can_can")
    speaker.warm()
    child.opened.set()
    assert child.heard(2)[1] == "play can_can 1.5"


def test_the_mixer_obeys_each_order(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(process, "samples", samples)
    mixer = process.Mixer()
    for order in ("volume 0.5", "play can_can 99", "play can_can 1.5"):
        mixer.obey(order)
    playing = pygame.mixer.Channel(0).get_sound()
    assert playing.get_length() == pytest.approx(score.SHOW_SECONDS - 1.5, abs=0.05)
    assert playing.get_volume() == 0.5
    mixer.obey("volume 0.25")
    mixer.obey("stop")
    assert (playing.get_volume(), pygame.mixer.get_busy()) == (0.25, False)
    pygame.mixer.quit()


SLOW_DEVICE = """
import sys, time
from tuxedo.window.sound.speaker import Speaker
speaker = Speaker()
speaker.warm()
for frame in range(20):
    speaker.play("chip")
    time.sleep(1 / 60)
if sys.argv[2:]:
    with open(sys.argv[1], "rb") as device:
        while not any(device.read(2048)):
            speaker.play("chip")
speaker.close()
"""


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
@pytest.mark.parametrize("then", [[], ["it opens, and is heard"]])
def test_neither_frames_nor_leaving_wait_for_a_device_that_is_slow_to_open(tmp_path, then):
    """SDL's disk driver cannot open a named pipe until somebody reads it."""
    os.mkfifo(device := tmp_path / "device")
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
    subprocess.run([sys.executable, "-c", SLOW_DEVICE, device, *then], env=env, check=True, timeout=30)


@pytest.mark.parametrize("device", ["opens", "hangs"])
def test_the_process_ends_by_itself_once_tuxedo_is_gone(tmp_path, device):
    env, seconds = dict(os.environ), 60
    if device == "hangs":
        if not hasattr(os, "mkfifo"):
            pytest.skip("needs a named pipe")
        os.mkfifo(tmp_path / "device")
        env, seconds = env | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "device")}, 0.1
    script = f"import {process.__name__} as it; it._SECONDS_TO_OPEN = {seconds}; it.main()"
    ended = subprocess.run(
        [sys.executable, "-c", script], env=env, input=b"", capture_output=True, timeout=30
    )
    assert (b"ready\n" in ended.stdout) == (device == "opens")


def test_with_no_device_nothing_is_said(speaker, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "absent.conf"))
    speaker.warm()
    speaker._thread.join(30)
    speaker.play("chip")
    assert (speaker._thread.is_alive(), *capfd.readouterr()) == (False, "", "")
