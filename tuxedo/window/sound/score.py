"""Offenbach's can-can, as notes. The start-up show takes its timing from here."""

# Bars of 2/4. A note lasts one eighth unless a length follows it.
_OPENING = ("G4:4", "A4 C5 B4 A4", "D5:2 D5:2", "D5 E5 B4 C5", "A4:2 A4:2", "A4 C5 B4 A4")
MELODY = (*_OPENING, "G4 G5 F#5 E5", "D5 C5 B4 A4", *_OPENING, "G4 D5 A4 B4", "G4:2 G4:2")

# Under each bar: the bass of its two beats, and the chord that answers both.
_TONIC, _DOMINANT = ("G2 D3", "G3 B3 D4"), ("A2 D3", "F#3 C4 D4")
_VAMP = (_TONIC, _DOMINANT, _TONIC, _TONIC, _DOMINANT, _DOMINANT)
HARMONY = (*_VAMP, _TONIC, _DOMINANT, *_VAMP, ("D3 D3", "A3 D4"), ("G2 G2", "G3 B3 D4"))

EIGHTHS_IN_A_BAR = 4
EIGHTH: float = 0.13
SHOW_SECONDS: float = len(MELODY) * EIGHTHS_IN_A_BAR * EIGHTH

_SEMITONES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")


def frequency(note: str) -> float:
    """The pitch in hertz of a note such as `F#5`."""
    above_a4 = _SEMITONES.index(note[:-1]) - 9 + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (above_a4 / 12)


def notes(bar: str) -> list[tuple[str, int]]:
    """Each note of a bar, with its length in eighths."""
    parts = (word.partition(":") for word in bar.split())
    return [(note, int(length or 1)) for note, _, length in parts]
