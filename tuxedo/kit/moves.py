"""What a player may do, described as data, and what a player does."""

from typing import NamedTuple

from tuxedo.kit.bets import Spot
from tuxedo.kit.messages import joined
from tuxedo.kit.people import POT


class _TypedLine(NamedTuple):
    verb: str
    text: str = ""


class Move(_TypedLine):
    """A lower-case verb, and the rest of the line as it was typed. It unpacks and compares as that pair."""

    actor: str = POT
    """The player who makes it. The house fills this in."""
    _wager: tuple[str, int, bool] | None = None
    """The spot, dollars and side of a bet that a program made, whose text is then only for show."""

    @property
    def words(self) -> list[str]:
        return self.text.replace(",", " ").split()

    @property
    def line(self) -> str:
        """As it would be typed: `bet K 100`. A spot or a text that is a `Message` stays one."""
        if self._wager is None:
            return joined(self, " ")
        spot, dollars, copper = self._wager
        return joined([self.verb, spot, dollars, "copper" * copper], " ")

    def by(self, actor: str) -> "Move":
        """The same move, made by this player."""
        if actor == self.actor:
            return self
        move = Move(*self)
        move.actor, move._wager = actor, self._wager
        return move

    @staticmethod
    def bet(spot: str, dollars: int = 100, copper: bool = False) -> "Move":
        """A bet, by default of the $100 that the computer always stakes."""
        move = Move("bet", f"{spot} {dollars} copper" if copper else f"{spot} {dollars}")
        move._wager = spot, dollars, copper
        return move


class Advice(NamedTuple):
    move: Move
    reason: str


class Blank(NamedTuple):
    """One thing to fill in after a verb: one of `choices`, or free text if there are none."""

    name: str
    default: str = ""
    choices: tuple[str, ...] = ()
    hint: str = ""
    """A sentence for the window's form, where the name is not enough."""
    required: bool = False
    """Text mode never fills in its default, which is only an example. Use it where a guess would cost."""
    secret: bool = False
    """Others share the screen, so it is entered unseen. Make it the offer's only blank, and quote none of it.

    Any of its `choices` may be picked, and they come with spaces between.
    """
    meanings: tuple[str, ...] = ()
    """A few words on each of `choices`, for a form that has room for them."""

    def entered(self, typed: str) -> str:
        """A secret entry, with each number made the choice that it counts to; the default if it is empty."""
        numbered = {str(number): choice for number, choice in enumerate(self.choices, 1)}
        return " ".join(numbered.get(word, word) for word in typed.replace(",", " ").split()) or self.default


class Offer(NamedTuple):
    """One of the game's own verbs. Unless it is closed it must succeed, with its blanks' defaults."""

    verb: str
    label: str
    key: str = ""
    closed: str = ""
    """Why it is refused now."""
    needs_bet: bool = False
    """It is refused with no stake down, and Enter first repeats the last bets."""
    blanks: tuple[Blank, ...] = ()
    timer: int = 0
    """Seconds after which the window makes this move by itself. A room does if it `waits`, in mid-round."""
    deliberate: bool = False
    """A slip would cost, so Enter never makes it, even as the first offer. Give it a key."""
    floor_only: bool = False
    """It leads to bets that `Game.prospects` leaves out, so an evening refuses it."""
    aliases: tuple[str, ...] = ()
    """Other words that a player may type for it, where its verb and its label are not enough."""
    terms: str = ""
    """What it costs or pays, told with `Game.describe` only while it is open."""
    confirmed: bool = True
    """If it is `deliberate` and has no blanks, the window warns that it throws something away."""
    waits: bool = False
    """It deals for the whole table, so in a room it waits until everybody is ready. `deal` always does."""
    when_ready: bool = False
    """In a room it has no button, and is made for a player who says `ready`: paying for a marked ticket."""
    quiet: bool = False
    """The other players are not to know that it was made, so in a room its maker stays ready."""
    moves_chip: bool = False
    """Its blanks are a spot with a stake, and another spot or `off`, so it can be made by a drag."""
    idle: bool = False
    """It sits out a round that the computer's players play. Fast forward repeats it while it is open."""
    group: str = ""
    """The heading that it is folded away under on a leader's page, if it is seldom needed."""
    hint: str = ""
    """A sentence on what a `quiet` move does and risks, since its maker cannot ask aloud."""


class Options(NamedTuple):
    """All that is open to one player at one moment."""

    spots: tuple[Spot, ...]
    offers: tuple[Offer, ...]
    """The first is what Enter does."""
    prompt: str = ""
    """A question that the table is waiting on."""
    locked: str = ""
    """Why no bet may be placed or taken back now."""
    mid_round: bool = False
    """A round is waiting on the player, so demo and changes of rules wait too."""
    rules_fixed: bool = False
    """Even between rounds, a change of house rules must wait."""
    purse: str = POT
    """Whose money bets now. Left out, it is the viewer's."""
    unit: str = ""
    """What the table's own purses count, if not dollars: `check`."""
    blind: str = ""
    """Why the cardcount and the odds are withheld now."""
    turn: str | None = None
    """The one player who may move now, or `None` if anybody may. `advise` moves for a computer player."""
    for_purse: tuple[str, ...] = ()
    """The verbs that the viewer makes on behalf of `purse`, where the move `turn NAME` changes whose that is.

    Text mode then takes `Belle bets 2 on king`.
    """
    notable: bool = False
    """The player may want a part in this round, so fast forward stops here."""
