"""Rare moments at a table, for which the house keeps a trophy."""

from typing import NamedTuple


class Feat(NamedTuple):
    """Something worth remembering that can happen in one round. Never time spent, or money bought."""

    id: str
    """Permanent, and unique within its game: saves refer to it."""
    name: str
    description: str
    """One sentence that says how it is won."""
