"""What is about to be said, what was said last, and how far the voice is behind."""

from collections.abc import Callable, Iterable

from tuxedo.kit import aloud, sentences

_LETTERS_A_SECOND = 18
"""An unhurried voice. Few readers tell when they have finished, so the game's speed stands in for theirs."""
_MOST_KEPT = 200
"""Lines. The demo may talk all night."""


def sentence(words: str) -> str:
    """As it is spoken: on one line, with a stop at the end, which gives the voice its pause."""
    printable = "".join(letter if letter.isprintable() else " " for letter in aloud(words))
    return sentences(printable.strip())


class Script:
    def __init__(self, speak: Callable[[str, bool], None]) -> None:
        """`speak` is given words, and whether they cut short what is being said."""
        self._speak = speak
        self._unsaid: list[str] = []
        self._last: list[str] = []
        self._line = -1
        self._cuts = self._begins = False
        self._behind = 0.0

    @property
    def is_behind(self) -> bool:
        return self._behind > 0

    @property
    def is_empty(self) -> bool:
        return not self._unsaid

    def has_said(self, line: str) -> bool:
        return sentence(line) in self._last

    def elapse(self, seconds: float) -> None:
        self._behind = max(0.0, self._behind - seconds)

    def cut_in(self) -> None:
        """The player has acted, so the next words replace any that are still being spoken."""
        self._cuts = self._begins = True
        self._behind = 0.0

    def say(self, *lines: str) -> None:
        for line in filter(None, map(sentence, lines)):
            if self._begins:
                self._last, self._line, self._begins = [], -1, False
            self._last = [*self._last[-_MOST_KEPT:], line]
            self._add([line])

    def repeat(self) -> None:
        """All that has been said since the player last acted."""
        self._add(self._last)

    def step(self, by: int) -> None:
        """One line of that."""
        self._line = min(max(self._line + by, -1), len(self._last))
        within = 0 <= self._line < len(self._last)
        self._add([self._last[self._line] if within else "The end." if by > 0 else "The top."])

    def hush(self) -> None:
        self._behind = 0.0
        self._speak("", True)

    def drop(self) -> None:
        self._unsaid, self._behind = [], 0.0

    def deliver(self) -> None:
        if self._unsaid:
            self._speak(" ".join(self._unsaid), self._cuts)
            self._unsaid, self._cuts = [], False

    def _add(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._unsaid.append(line)
            self._behind += len(line) / _LETTERS_A_SECOND
