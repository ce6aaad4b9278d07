"""A key press, by its meaning."""

from typing import NamedTuple


class Key(NamedTuple):
    name: str
    """A capital letter, a digit, a sign, or a word such as `enter` or `f5`; empty for any other key."""
    shift: bool = False

    @property
    def is_digit(self) -> bool:
        return self.name.isdigit()
