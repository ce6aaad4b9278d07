"""What F5 shows on the Cup's page and at a match's table."""

from pathlib import Path

from tuxedo.engine.catalog import instructions, own_instructions
from tuxedo.evenings.evening import Course

OF_A_MATCH = Path(__file__).with_name("instructions.md").read_text(encoding="utf-8")


def at(course: Course) -> str:
    """A game's usual page tells of bets and passes that a match forbids, so it may bring another."""
    game = course.listing.game
    return f"{OF_A_MATCH}\n{own_instructions(game, 'in_a_match.md') or instructions(game)}"
