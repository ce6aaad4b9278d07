"""The contract between a game and the house."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from tuxedo.kit.bets import Reversal
from tuxedo.kit.cards import Card, parse_card
from tuxedo.kit.chance import Chance
from tuxedo.kit.dealer import Dealer
from tuxedo.kit.events import Section, Settled
from tuxedo.kit.layout import Layout
from tuxedo.kit.moves import Advice, Move, Options
from tuxedo.kit.odds import Odds
from tuxedo.kit.prospects import Forecaster, Opening, Outcome
from tuxedo.kit.table import Rules, State, Table, View

CONTRACT = 3


class Feat(NamedTuple):
    """Something worth remembering that can happen in one round. Never time spent, or money bought."""

    id: str
    """Permanent, and unique within its game: saves refer to it."""
    name: str
    description: str
    """One sentence that says how it is won."""


class Game(ABC, Generic[Rules, State]):
    """Pure rules: no `random`, no clock, no files. Three methods are required; the rest have defaults."""

    contract: ClassVar[int]
    """The version of this contract that the game was written for. Write the number out."""
    id: ClassVar[str]
    """Permanent: saves refer to it."""
    name: ClassVar[str]
    tables: ClassVar[tuple[Table, ...]]
    seats: ClassVar[int] = 1
    """How many people it can seat. With more than one, it must heed `Move.actor` and `View.viewer`."""
    led: ClassVar[bool] = False
    """True if `POT` runs the game for the others, as a game master does. A room's host is then `POT`."""
    private: ClassVar[bool] = False
    """True if a player sees cards that the others do not. A room's shared screen then takes no seat."""
    state: ClassVar[type | None] = None
    """A frozen dataclass whose fields all have defaults: what the game keeps besides cards and stakes."""
    instructions: ClassVar[str] = "instructions.md"
    """A Markdown file beside the module that defines the game."""
    first_bet: ClassVar[str] = ""
    """How a newcomer begins, where that is not by putting a chip on a spot."""
    bank: ClassVar[str] = ""
    """What its house bank is called, if not by the game's name."""
    order: ClassVar[int] = 100
    """Its place in the lobby."""
    joins: ClassVar[str] = ""
    """The id of another game, to be listed among that game's tables."""
    felt: ClassVar[str] = "#1f5c48"
    emblem: ClassVar[str] = "AS KH"
    """Up to five cards, balls or dice for its poster in the lobby, written as in `KH`, `23` and `die5`."""
    scene: ClassVar[str] = ""
    """`module:Class` of its `Scene`, imported when a window opens its table. Empty gives a plain table."""
    abreast: ClassVar[str] = ""
    """`module:Class` of its `Abreast`, which the lab imports for speed. A subclass does not inherit it."""
    fresh_shoe_figures: ClassVar[bool] = False
    """True if `expected` answers for a fresh shoe, not for the cards that are left."""
    keeps_limits: ClassVar[bool] = False
    """True if every stake is one that its spot would take, so that any other in a save counts as damage."""
    may_cheat: ClassVar[bool] = False
    """True if the cards may not come as `odds` supposes, so that no return is called exact."""
    feats: ClassVar[tuple[Feat, ...]] = ()
    """The trophies that can be won at its tables. `achieved` recognises them."""
    reversal: Reversal = Reversal()

    @abstractmethod
    def options(self, view: View[Rules, State]) -> Options:
        """The spots and moves that are open to the viewer now."""

    @abstractmethod
    def step(self, dealer: Dealer[Rules, State], move: Move) -> None:
        """Make an offered move, or raise `Refusal`. The house handles `bet` and `remove` itself."""

    @abstractmethod
    def advise(self, view: View[Rules, State], peek: Card | None, chance: Chance) -> Advice:
        """The computer's next move for the viewer. `peek` is the top card in peekaboo, or else `None`."""

    def odds(self, view: View[Rules, State]) -> Odds | None:
        """What each bet or choice is worth."""
        return None

    def expected(self, view: View[Rules, State]) -> float | None:
        """The cents that the viewer's stakes are expected to gain in the coming round, played well."""
        odds = self.odds(view)
        if odds is None:
            return None
        best_last = sorted(odds.bets, key=lambda bet: bet.expected)
        worth = {(bet.spot, bet.copper): bet.expected for bet in best_last}
        return sum(stake.cents * worth.get((stake.spot, stake.copper), 0.0) for stake in view.own_stakes)

    def prospects(self, view: View[Rules, State]) -> Sequence[Outcome]:
        """How the round in hand may come out, for one bet and the cards unseen. Evenings need it.

        Where the player chooses now, give one sure `Outcome` that holds the choices: every bet that is
        open, or in mid-round the ways to play the stake that is down. Where cards come before the bet, give
        an `Outcome` for each way that they may fall. For a fresh shoe the house passes a fresh table's view.
        It may be slow, and may be called on another thread.
        """
        return ()

    def forecaster(
        self, view: View[Rules, State], dealt: range, spots: Sequence[str], most_states: int
    ) -> Forecaster | None:
        """For a game whose bets change much as the shoe runs down. `None` values later rounds as fresh shoes.

        `view` is a fresh table's. `dealt` numbers the course's rounds, from 0 at a new table. `spots` are the
        only ones that may be bet on, or empty for all. A round may have up to `most_states` states.
        """
        return None

    def match_odds(self, view: View[Rules, State]) -> Sequence[Opening]:
        """How a round from a fresh shoe may come out, for every spot at once.

        A match needs this, and two `seats`. Where cards come before the bet, give an `Opening` for each way
        that they may fall, or only the one that shows if `view` is past that. Nobody's bet or choice may
        change the cards. Give nothing for a table that cannot hold a match.
        """
        return ()

    def start_match_round(self, dealer: Dealer[Rules, State]) -> None:
        """Make a new table play as `match_odds` says. It follows `start`, in every round of a match."""

    def achieved(self, view: View[Rules, State], settled: Sequence[Settled]) -> Sequence[Feat]:
        """Which of `feats` a round has brought, given its cards as it finished and the player's bets.

        The view's `state` is still that from before the last move.
        """
        return ()

    def start(self, dealer: Dealer[Rules, State]) -> None:
        """Lay out a new table. The shoe is already shuffled."""

    def start_in_room(self, dealer: Dealer[Rules, State]) -> None:
        """Note that a new table is a room's, where `POT` too has a screen that nobody else sees.

        It follows `start`. A room's shared screen is a viewer with no seat.
        """

    def admit(self, dealer: Dealer[Rules, State], player: str) -> None:
        """Give one more person a seat, between rounds, or raise `Refusal`.

        They bet money of their own, unless the table has or now opens a purse under their name.
        """
        dealer.players += (player,)

    def dismiss(self, dealer: Dealer[Rules, State], player: str) -> None:
        """Take a person's seat away, between rounds. The house then hands back any stakes of theirs.

        A room begins by dismissing `POT`, unless the game is `led`, so a table may have no players at all.
        """
        dealer.players = tuple([other for other in dealer.players if other != player])

    def public(self, state: State) -> State:
        """The state with its secrets blanked, for the view."""
        return state

    def seen_by(self, state: State, viewer: str) -> State:
        """The same for one player, in a game where some may know what others do not."""
        return self.public(state)

    def allows_peek(self, state: State) -> bool:
        """Whether peekaboo may show the top card now. Say no where that would give a secret away."""
        return True

    def describe(self, view: View[Rules, State]) -> Sequence[str]:
        """Lines that tell the table in words, for text mode and the plain table."""
        return ()

    def recite(self, view: View[Rules, State]) -> Sequence[str]:
        """The same in sentences that can be read aloud, where `describe` uses shorthand.

        After a move only the lines that changed are said, so give each fact a line of its own.
        """
        return self.describe(view)

    def notes(self, view: View[Rules, State]) -> Sequence[Section]:
        """What the viewer can look up in a room, such as the story so far. Give each its own heading.

        One that the shared screen is not given is marked as the viewer's secret.
        """
        return ()

    def layout(self, view: View[Rules, State]) -> Layout:
        """Where the cards and the bets lie on a guest's phone, in a room. Left empty, it is plain."""
        return Layout()

    def check(self, dealer: Dealer[Rules, State]) -> None:
        """Raise `ValueError` if a table read from a save is impossible. The house counts the cards."""

    def upgrade(self, saved: dict[str, Any]) -> dict[str, Any]:
        """Rewrite a table that an earlier version of the game saved, given its keys as the save has them."""
        return saved

    def stack(self, dealer: Dealer[Rules, State], words: Sequence[str]) -> None:
        """Honour `--deal`, before `start`."""
        dealer.stack(map(parse_card, words))

    def suppose(self, dealer: Dealer[Rules, State], seen: Sequence[Card]) -> None:
        """Honour `odds --seen`, in place of `start`."""
        dealer.stack(seen)
        for _ in seen:
            dealer.deal("seen")
        dealer.sweep()
