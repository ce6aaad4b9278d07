"""A small synthesiser: struck tones, filtered noise and a mixing desk."""

import math
import random
from array import array
from collections.abc import Iterable
from operator import add

RATE = 32_000

Wave = list[float]
# A multiple of the pitch, its loudness, and the seconds in which it falls to 1/e.
Partial = tuple[float, float, float]


def tone(hertz: float, seconds: float, partials: Iterable[Partial], attack: float = 0.002) -> Wave:
    """A sum of decaying sines, each by a two-term recurrence, which is quicker than `sin` and `exp`."""
    count = round(seconds * RATE)
    wave = [0.0] * count
    for multiple, loudness, decay in partials:
        step, damping = math.tau * hertz * multiple / RATE, math.exp(-1 / (decay * RATE))
        if step >= math.pi:
            continue
        near, far = 2 * damping * math.cos(step), damping * damping
        now, before = 0.0, -loudness * math.sin(step) / damping
        for i in range(min(count, round(8 * decay * RATE))):
            wave[i] += now
            now, before = near * now - far * before, now
    return _tapered(wave, attack, min(0.02, seconds / 3))


def noise(seconds: float, low: float, high: float, attack: float, seed: int = 0) -> Wave:
    """A burst of noise between two frequencies, which swells for `attack` seconds and dies away."""
    draw = random.Random(seed).random
    slow, fast = (1 - math.exp(-math.tau * hertz / RATE) for hertz in (low, high))
    wave, rough, smooth, rumble = [], 0.0, 0.0, 0.0
    for _ in range(round(seconds * RATE)):
        rough += fast * (2 * draw() - 1 - rough)
        smooth += fast * (rough - smooth)
        rumble += slow * (smooth - rumble)
        wave.append(smooth - rumble)
    return _tapered(wave, attack, seconds - attack)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Lay waves over one another, each from its own time in seconds."""
    track: Wave = []
    for seconds, wave in parts:
        start = round(seconds * RATE)
        track += [0.0] * (start - len(track))
        shared = min(len(track) - start, len(wave))
        track[start : start + shared] = map(add, track[start : start + shared], wave)
        track += wave[shared:]
    return track


def scaled(wave: Wave, gain: float) -> Wave:
    return [sample * gain for sample in wave]


def pcm(wave: Wave, peak: float) -> bytes:
    """Signed 16-bit mono samples, whose loudest is `peak` of full scale."""
    gain = peak * 32767 / max(max(wave), -min(wave))
    return array("h", [int(sample * gain) for sample in wave]).tobytes()


def _tapered(wave: Wave, attack: float, release: float) -> Wave:
    """Ease both ends to silence, since a sudden edge clicks."""
    rise, fall = round(attack * RATE), round(release * RATE)
    for i in range(rise):
        wave[i] *= i / rise
    for i in range(fall):
        wave[-1 - i] *= (i / fall) ** 2
    return wave
