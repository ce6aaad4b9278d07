"""Lines to share, on their way to and from the clipboard."""

from collections.abc import Sequence

import pygame

from tuxedo.evenings import tonight
from tuxedo.kit import joined


def copy(lines: Sequence[str]) -> str:
    """Gives what to tell the player."""
    told = joined(map(tonight.worded, lines), " / ")
    try:
        pygame.scrap.put_text("\n".join(lines))
    except pygame.error:
        return "There is no clipboard, so here it is: " + told
    return "Copied: " + told


def text() -> str:
    """Empty if it holds none."""
    return pygame.scrap.get_text() if pygame.scrap.has_text() else ""
