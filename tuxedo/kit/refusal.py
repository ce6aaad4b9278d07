"""The exception for a move that is not allowed, and helpers for wording it."""

from collections.abc import Iterable


class Refusal(Exception):
    """A move or an input that is not allowed. Its text is one sentence for the player."""


def quoted(text: str) -> str:
    """Something the player typed, made short and safe to print back."""
    printable = "".join(char if char.isprintable() else "?" for char in text[:41])
    return f"'{printable[:40]}...'" if len(printable) > 40 else f"'{printable}'"


def listed(words: Iterable[str], last: str = "or") -> str:
    """`a, b or c`."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
