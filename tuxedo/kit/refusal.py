"""The exception for a move that is not allowed, and helpers for wording it."""

from collections.abc import Iterable

from tuxedo.kit.messages import Message, joined


class Refusal(Exception):
    """A move or an input that is not allowed. Its text is one sentence for the player."""

    def __str__(self) -> str:
        """A `Message` stays one, where `Exception` would keep only its wording."""
        return self.args[0] if [type(it) for it in self.args] == [Message] else super().__str__()


class Unavailable(Refusal):
    """What was asked is right, but something that it needs cannot be had: the save, say, or a room."""


def quoted(text: str) -> str:
    """Something the player typed, made short and safe to print back."""
    printable = "".join(char if char.isprintable() else "?" for char in text[:41])
    return f"'{printable[:40]}...'" if len(printable) > 40 else f"'{printable}'"


def listed(parts: Iterable[object], last: str = "or") -> Message:
    """`a, b or c`."""
    *most, final = list(parts) or [""]
    return joined([joined(most, ", "), final], f" {last} ")
