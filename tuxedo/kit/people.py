"""Players, and the parts of a `Message` that name them."""

from typing import NamedTuple

POT = ""
"""The player who owns the pot, and that player's purse. Every other player and purse has a name."""

AUDIENCE = " "
"""The viewer that a room's shared screen is. No player can have this name, so it is told no secret."""


class Who(NamedTuple):
    """A player, perhaps with a verb: `Who("Ann", "win")` is `you win` to Ann and `Ann wins` to the rest."""

    player: str
    verb: str = ""


class Whose(NamedTuple):
    """A player as an owner: `your` to that player, and `Ann's` to the rest."""

    player: str
