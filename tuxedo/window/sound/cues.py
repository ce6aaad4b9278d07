"""The recipe for each sound in the casino."""

from collections.abc import Callable
from functools import cache

from tuxedo.window.sound import Cue, score
from tuxedo.window.sound.synth import Wave, mix, noise, pcm, scaled, tone

_PIANO = (
    (1, 1.0, 0.45),
    (1.004, 0.3, 0.4),
    (2, 0.5, 0.25),
    (3, 0.28, 0.15),
    (4, 0.14, 0.08),
    (5, 0.08, 0.04),
)
_BASS = ((1, 0.55, 0.2), (2, 0.4, 0.12), (3, 0.2, 0.07))
_BANJO = ((1, 0.2, 0.07), (2, 0.12, 0.04), (3, 0.06, 0.03))
_BELL = ((1, 1.0, 0.2), (2, 0.25, 0.1), (4.01, 0.1, 0.03))
_MALLET = ((1, 1.0, 0.13), (2, 0.2, 0.06), (4, 0.06, 0.02))
_BUZZER = ((1, 1.0, 0.5), (3, 0.1, 0.1))
_CLAY = ((1, 1.0, 0.007), (1.58, 0.7, 0.005), (2.31, 0.4, 0.003))


def samples(cue: Cue) -> bytes:
    """A cue as signed 16-bit mono samples."""
    recipe, peak = _RECIPES[cue]
    return pcm(recipe(), peak)


def _knock(hertz: float, loudness: float = 1.0) -> Wave:
    return scaled(tone(hertz, 0.045, _CLAY, attack=0.0003), loudness)


def _card() -> Wave:
    return mix([(0, noise(0.11, 900, 4500, 0.035)), (0.06, _knock(190, 0.16))])


def _flip() -> Wave:
    return mix([(0, scaled(noise(0.06, 1200, 5000, 0.03), 0.5)), (0.05, noise(0.04, 500, 7000, 0.001, 1))])


def _shuffle() -> Wave:
    """A riffle that gathers pace, and the pack squared."""
    flicks = [noise(0.022, 900, 6000, 0.001, seed) for seed in range(5)]
    riffle = [(0.55 * (i / 30) ** 0.8, flicks[i * i % 7 % 5]) for i in range(30)]
    return mix([*riffle, (0.56, scaled(noise(0.2, 600, 3000, 0.08), 0.7)), (0.78, _knock(210, 0.4))])


def _chip() -> Wave:
    return mix([(0, _knock(2500)), (0.042, _knock(2850, 0.5)), (0.066, _knock(2700, 0.2))])


def _rake() -> Wave:
    clinks = [
        (0.03 + 0.04 * i + 0.006 * (i * i % 5), _knock(2200 + 170 * (i * 3 % 7), 0.9**i)) for i in range(9)
    ]
    return mix([(0, scaled(noise(0.45, 300, 1500, 0.12), 1.2)), *clinks])


def _ball() -> Wave:
    hollow = tone(660, 0.08, ((1, 1.0, 0.016), (2.4, 0.3, 0.006)), attack=0.001)
    return mix([(0, hollow), (0.07, scaled(hollow, 0.3))])


def _chime(tune: str, gap: float, last_chord: str = "") -> Wave:
    """Bells `gap` seconds apart, and then a chord on the piano."""
    notes = tune.split()
    bells = {note: tone(score.frequency(note), 0.6, _BELL) for note in notes}
    chord = [scaled(tone(score.frequency(note), 1.0, _PIANO), 0.4) for note in last_chord.split()]
    ending = [(gap * (len(notes) - 1), wave) for wave in chord]
    return mix([(gap * i, bells[note]) for i, note in enumerate(notes)] + ending)


def _mallets(tune: str, gap: float, seconds: float) -> Wave:
    return mix(
        (gap * i, tone(score.frequency(note), seconds, _MALLET)) for i, note in enumerate(tune.split())
    )


def _can_can() -> Wave:
    """Notes and bars recur, and each is made once, so the tune is ready soon after the show starts."""

    @cache
    def piano(note: str, eighths: int) -> Wave:
        return tone(score.frequency(note), (eighths - 0.1) * score.EIGHTH, _PIANO)

    @cache
    def oom_pah(bass: str, chord: str) -> Wave:
        oom = [tone(score.frequency(note), score.EIGHTH, _BASS, attack=0.006) for note in bass.split()]
        strings = [(0.0, tone(score.frequency(note), 0.1, _BANJO)) for note in chord.split()]
        pah = mix([*strings, (0, scaled(noise(0.05, 3000, 9000, 0.002), 0.4))])
        return mix((i * score.EIGHTH, wave) for i, wave in enumerate((oom[0], pah, oom[1], pah)))

    @cache
    def bar(melody: str, harmony: tuple[str, str]) -> Wave:
        parts, elapsed = [(0.0, oom_pah(*harmony))], 0
        for note, eighths in score.notes(melody):
            parts.append((elapsed * score.EIGHTH, piano(note, eighths)))
            elapsed += eighths
        return mix(parts)

    length = score.EIGHTHS_IN_A_BAR * score.EIGHTH
    return mix(
        (i * length, bar(*each)) for i, each in enumerate(zip(score.MELODY, score.HARMONY, strict=True))
    )


# Each recipe and its peak level. The sounds heard in every round are the quietest.
_RECIPES: dict[Cue, tuple[Callable[[], Wave], float]] = {
    "card": (_card, 0.3),
    "flip": (_flip, 0.35),
    "shuffle": (_shuffle, 0.35),
    "chip": (_chip, 0.4),
    "rake": (_rake, 0.35),
    "win": (lambda: _chime("D5 G5 B5", 0.08), 0.42),
    "big_win": (lambda: _chime("G4 B4 D5 G5 B5 D6", 0.075, "G3 D4 B4"), 0.55),
    "fanfare": (lambda: _chime("D5 D5 D5 G5 B5 G5 B5 D6 G6", 0.1, "G3 B3 D4 G4"), 0.6),
    "toll": (lambda: _chime("D3 D3", 0.55, "D2 F3"), 0.4),
    "jackpot": (
        lambda: _chime("G4 B4 D5 G5 C5 E5 G5 C6 D5 F#5 A5 D6 B5 D6 B5 D6 G6", 0.085, "G3 D4 B4 G5"),
        0.65,
    ),
    "lose": (lambda: _mallets("D4 A#3", 0.15, 0.35), 0.28),
    "refuse": (lambda: _mallets("F3 F3", 0.1, 0.08), 0.35),
    "ball": (_ball, 0.35),
    "catch": (lambda: _chime("D6", 0), 0.35),
    "beep": (lambda: tone(score.frequency("A5"), 0.12, _BUZZER, attack=0.004), 0.3),
    "can_can": (_can_can, 0.6),
}
