"""What the window is showing of a table. During playback it trails the house, one event at a time."""

from collections.abc import Callable, Mapping, Sequence

from tuxedo.client.snapshot import AnyView
from tuxedo.kit import Move, Offer, Options, Settled
from tuxedo.window.geometry import Point
from tuxedo.window.input.keys import Key


class Stage:
    """A scene reads these, and acts only through `play`, `offer` and `say`."""

    def __init__(
        self,
        view: AnyView,
        options: Options,
        play: Callable[[Move], bool],
        offer: Callable[[str], None],
        say: Callable[[str, str], None],
    ) -> None:
        self.view = view
        """Its cards, stakes and purses follow the playback; its state changes when the playback ends."""
        self.options = options
        self.described: Sequence[str] = ()
        """The game's own lines about the table."""
        self.pile_names = list(view.piles)
        """Every pile that has lain on this table, in the order that they first did."""
        self.playing = False
        """Whether a move is being played back."""
        self.drawn: tuple[int, ...] = ()
        """The numbers that have landed in the last move."""
        self.sides: tuple[int, ...] = ()
        """For each number of the last move, landed or not: its die's sides, or 0 for a ball."""
        self.drawing: tuple[int, float] | None = None
        """A number on its way, and how far it has come, from 0 to 1."""
        self.results: tuple[Settled, ...] = ()
        """The player's bets that the last move has decided so far."""
        self.decided: tuple[Settled, ...] = ()
        """The same, for every player at the table."""
        self.audience = False
        """Whether this is a room's shared screen, with no seat. Then name no key, and never say "you"."""
        self.said: tuple[tuple[str, str], ...] = ()
        """Each headline and sentence that the game has said so far in the last move."""
        self.pointed = ""
        """The spot under the mouse or the focus."""
        self.dollars = 0
        """What the betting box holds."""
        self.odds_shown = False
        """Whether the odds are taking the place of the scene's `aside`."""
        self.odds_remark = ""
        """With the odds on, the advice, or what the spot that is pointed at is worth."""
        self.homes: Mapping[str, Point] = {}
        """Where other players sit, if the window has seated them beyond the felt."""
        self.play = play
        """Make a move. If the house refuses, the player is told why and this gives `False`."""
        self.offer = offer
        """Act as an offer's button does, asking for its blanks if it has any."""
        self.say = say
        """Put a headline and a sentence in the croupier's mouth."""
        self.fast_forward: Callable[[], None] = lambda: None
        """Repeat the game's `idle` offer quickly, until the player is needed or presses something."""
        self.hurrying = False
        """Whether fast forward is running."""

    def occupied(self) -> set[str]:
        """The spots that show chips, or the result of a bet just decided."""
        return {stake.spot for stake in (*self.view.stakes, *(bet.stake for bet in self.decided))}


class SceneInput:
    """The part of a scene that takes input and sets the pace: all that the table controller needs."""

    deals_face_down = False
    """Show each run of cards dealt face down, and then turned one at a time."""
    has_buttons = False
    """It draws a button for every offer itself, so the bar under the felt draws none."""
    clears_results = False
    """A round's result is lingered over, and then leaves the felt to the next round."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def offers(self) -> Sequence[Offer]:
        """Those that get the window's buttons."""
        return self.stage.options.offers

    def take_offer(self, offer: Offer) -> bool:
        """Give `True` to answer an offer's button yourself, in place of the window's form."""
        return False

    def press(self, key: Key) -> bool:
        """First refusal of each key between moves. Give `True` if it was used."""
        return False

    @property
    def busy(self) -> bool:
        """Whether the player is part of the way through something, which stops a table's clock."""
        return False

    def unfinished(self) -> str:
        """What the player has begun and the rules have yet to be told, in a sentence for speech."""
        return ""

    def moved(self) -> None:
        """A move has been made. Drop here what it outdates, since drawing should change nothing."""

    def squeezes(self, pile: str) -> bool:
        """With `deals_face_down`, whether the player bends this pile's last card before it turns."""
        return False

    def suspense(self, pile: str) -> float:
        """How many times longer than usual the card now coming to a pile takes. For a ball, `pile` is empty.

        Judge by what the stage has shown so far, so that the pace gives nothing away.
        """
        return 1
