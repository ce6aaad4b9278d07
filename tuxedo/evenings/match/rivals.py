"""Who the rivals are, and what they say."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tuxedo.kit import Chance


class Rival(NamedTuple):
    id: str
    words: dict[str, Any]
    """Their entry in `rivals.toml`."""

    @property
    def title(self) -> str:
        return str(self.words["title"])

    @property
    def answer(self) -> str:
        """How to play against them."""
        return str(self.words["answer"])

    def habit(self, usual: str, other: str) -> str:
        """In a sentence or two, given the names of the table's two sides."""
        template = self.words.get("one_spot") if usual == other else None
        return str(template or self.words["habit"]).format(usual=usual, other=other)

    def remark(self, occasion: str, chance: Chance, turn: int) -> str:
        """With the same `chance`, one turn's line is never the next one's, unless it is the only one."""
        lines = chance.shuffled(self.words[occasion])
        return str(lines[turn % len(lines)])


@cache
def rivals() -> dict[str, Rival]:
    entries = tomllib.loads(Path(__file__).with_name("rivals.toml").read_text(encoding="utf-8"))
    return {name: Rival(name, words) for name, words in entries.items()}
