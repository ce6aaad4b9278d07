"""Lines to share, on their way to and from the clipboard."""

from collections.abc import Sequence

import pygame


def copy(lines: Sequence[str]) -> str:
    """Gives what to tell the player."""
    try:
        pygame.scrap.put_text("\n".join(lines))
    except pygame.error:
        return f"There is no clipboard. The lines are: {' / '.join(lines)}"
    return f"Copied: {' / '.join(lines)}"


def text() -> str:
    """Empty if it holds none."""
    return pygame.scrap.get_text() if pygame.scrap.has_text() else ""
