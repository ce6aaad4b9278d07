"""What the game master's table remembers: the characters, and where the game stands."""

from dataclasses import dataclass
from typing import Literal, get_args

from tuxedo.kit import POT, Dealer, Stake, View
from tuxedo_faro.sleights.record import MethodName, Sign, Trick
from tuxedo_faro.tabletop.dice import Contest
from tuxedo_faro.tabletop.house_rules import Die, TabletopRules
from tuxedo_faro.tabletop.words import CHECK, does

SEATS = 6
NOTES_KEPT = 40
STORY_KEPT = 1000
STORY_BYTES = 50_000
"""Half of the largest save. A full save would refuse every move, at every table."""
HOUSE_LIMIT = 500
"""In checks."""
DEEDS_KEPT = 20
LONGEST_PAUSE = 120

Skill = Literal["none", Die]
SKILLS: tuple[Skill, ...] = get_args(Skill)


@dataclass(frozen=True)
class Character:
    name: str
    """Also the name of their purse."""
    skill: Skill
    colour: int = 0
    """Which of the six colours of checks is theirs."""
    brought: int | None = None
    """The dollars or Fate Chips that they sat down with; `None` for the usual number."""
    status: Literal["playing", "broke", "cashed-out", "left"] = "playing"
    caught: bool = False
    tries: int = 0
    """Attempts to cheat in this game."""
    ready: bool = False
    """They may move a check once the coming turn is seen."""
    spare: int = 0
    """Moves that raises have earned, for later turns."""
    looks: int = 0
    """Inspections of the game."""
    readings: int = 0
    """How many more times they can read the marks on a snaked deck."""
    fate: int = 0
    """The Fate Chips that they have won on the layout, less those lost."""
    forfeits: tuple[str, ...] = ()
    """The objects that they have staked and lost."""
    has_player: bool = False
    """A person of this name plays them. The game master moves for the other characters."""
    deeds: tuple[str, ...] = ()
    """In a room, what they have done in secret, for their player and the game master to look up."""

    @property
    def player(self) -> str:
        return self.name if self.has_player else POT

    @property
    def sides(self) -> int:
        return 0 if self.skill == "none" else int(self.skill[1:])

    @property
    def gambling(self) -> str:
        return f"Gambling {self.skill}" if self.sides else "no Gambling skill"

    @property
    def keeps_tabs(self) -> bool:
        return self.sides >= 6

    @property
    def may_cheat(self) -> bool:
        return self.sides >= 8

    @property
    def knows_every_method(self) -> bool:
        """One who may cheat knows the boxes."""
        return self.sides >= 12

    @property
    def single_ranks_only(self) -> str:
        """Why they may not make any other bet; empty if they may."""
        why = "have no Gambling skill, and may bet only on a single rank."
        return "" if self.sides else does(self.name, why)

    @property
    def at_table(self) -> bool:
        return self.status in ("playing", "broke")


@dataclass(frozen=True)
class Stop:
    """A reason for play to wait on the game master."""

    kind: Literal["hangman", "caught", "noticed", "exposed"]
    who: str = ""
    """The character who was caught, or who noticed."""
    method: MethodName | None = None
    """What was exposed."""


@dataclass(frozen=True)
class WagerInKind:
    """An object, or some Fate Chips, lying on a spot among the checks."""

    who: str
    spot: str
    copper: bool
    worth: int
    """In checks for an object, and otherwise the number of Fate Chips."""
    thing: str = ""

    @property
    def as_stake(self) -> Stake:
        return Stake(self.spot, self.worth * CHECK, self.copper, self.who)


@dataclass(frozen=True)
class RewardBand:
    """One row of the reward table."""

    least: int
    """The fewest checks that earn it, as a percentage of those that a character starts with."""
    outcome: str
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class HouseTerms:
    """The game master's terms, which may change at any time and outlast a game."""

    least: int = 1
    """In checks, as is `most`."""
    most: int = HOUSE_LIMIT
    lookout: bool = False
    rewards: tuple[RewardBand, ...] = ()
    """From the best to the worst; empty for the article's."""
    pause: int = 8
    """In a room, the seconds that a turn waits for quick hands; 0 waits until all have answered."""


@dataclass(frozen=True)
class Secrets:
    """The dealer's side of the game."""

    stacked: bool = False
    woven: bool = False
    methods: tuple[MethodName, ...] = ()
    """The box and the confederates that are in use."""
    played: tuple[Trick, ...] = ()
    """What the methods have done to this deck."""
    key: str = ""
    """Seeds this deck's accidents, once the dealer has been behind the screen."""
    tries: int = 0
    tricks: int = 0
    """Earned, and not yet played."""
    notes: tuple[str, ...] = ()
    """What the dealer did, in this deck and in any before it that were not revealed."""
    screened: bool = False
    """The dealer has had the chance to cheat in this game, which everybody knows."""
    revealed: bool = False
    """The game master has chosen to show the notes with the results."""

    @property
    def planted(self) -> tuple[MethodName, ...]:
        return ("stacked",) if self.stacked else ("woven",) if self.woven else ()


@dataclass(frozen=True)
class TabletopState:
    phase: Literal["seating", "betting", "seen", "stopped", "results"] = "seating"
    """In `seen` a turn's cards are up, and its bets wait on a cheat."""
    characters: tuple[Character, ...] = ()
    turn: int = 0
    """An index into `characters`: whom the game master moves for, before a turn or once it is seen."""
    stops: tuple[Stop, ...] = ()
    contest: Contest | None = None
    """The last roll made on the game master's screen, until the next turn is dealt."""
    tally: int = 0
    """Every cent that the characters have lost to the house in this game."""
    secrets: Secrets = Secrets()
    house: HouseTerms = HouseTerms()
    wagers: tuple[WagerInKind, ...] = ()
    crowded: bool = False
    """The dealer has been behind the screen in this deck, which brings in the crowd whatever was done."""
    signs: tuple[Sign, ...] = ()
    reading: str = ""
    """What the marks say of the next card."""
    readers: tuple[str, ...] = (POT,)
    """The players who know that."""
    story: tuple[str, ...] = ()
    """It holds only what everybody has seen."""
    answered: tuple[str, ...] = ()
    """In `seen`, the characters who have made their move or let the turn stand."""
    in_room: bool = False
    """The game master's screen is private. Otherwise everybody is taken to be looking at it."""
    stand_in: str = ""
    """In a room, a person's character that the game master moves for too, until the turn is paid."""

    @property
    def current(self) -> Character:
        return self.characters[self.turn]

    @property
    def present(self) -> list[Character]:
        """Those still at the table, the one whose turn it is first."""
        return sorted((one for one in self.characters if one.at_table), key=lambda one: one != self.current)

    @property
    def playing(self) -> list[int]:
        """The seats of the characters who can still bet."""
        return [seat for seat, character in enumerate(self.characters) if character.status == "playing"]

    @property
    def taking_turns(self) -> list[int]:
        """Those of them that the game master moves for. People bet when they like, so they need no turn."""
        return [seat for seat in self.playing if self.moves_for(POT, self.characters[seat])]

    @property
    def next_in_turn(self) -> list[Character]:
        """The others who could take the turn, in order from the next."""
        seats = sorted(self.taking_turns, key=lambda seat: (seat - self.turn) % len(self.characters))
        return [self.characters[seat] for seat in seats if seat != self.turn]

    def wagers_of(self, name: str) -> list[WagerInKind]:
        return [wager for wager in self.wagers if wager.who == name]

    def acting(self, player: str) -> Character:
        """A person's own character; for anybody else, the one whose turn it is."""
        return next((one for one in self.characters if one.has_player and one.name == player), self.current)

    def has_character(self, player: str) -> bool:
        """Whether this player has a character to move for now."""
        if not self.characters:
            return False
        character = self.acting(player)
        return self.moves_for(player, character) and character.at_table

    def moves_for(self, player: str, character: Character) -> bool:
        return character.player == player or (player == POT and character.name == self.stand_in)

    def hides(self, character: Character) -> bool:
        """Whether their cheating can be kept from the table, which takes a screen that is not shared."""
        return self.in_room or character.has_player

    def shows_game_master(self, character: Character) -> bool:
        """Whether the game master's screen may show their rolls."""
        return self.in_room or not character.has_player

    @property
    def has_people(self) -> bool:
        """Whether anybody but the game master can make a move, now or by joining a room."""
        return self.in_room or any(one.has_player for one in self.characters)

    def unplayed(self) -> "TabletopState":
        """A new game, with the same characters and terms."""
        seated = (
            Character(one.name, one.skill, one.colour, one.brought, has_player=one.has_player)
            for one in self.characters
        )
        return TabletopState(characters=tuple(seated), house=self.house, in_room=self.in_room)


TabletopDealer = Dealer[TabletopRules, TabletopState]
TabletopView = View[TabletopRules, TabletopState]
DealerOrView = TabletopDealer | TabletopView
"""For a function that only reads the table, and is called both in a move and on a view."""


def stakes_of(table: DealerOrView, name: str) -> list[Stake]:
    """Where people bet at once they are sorted, so that no default hangs on which bet arrived first."""
    stakes = [stake for stake in table.stakes if stake.purse == name]
    return sorted(stakes) if table.players[1:] else stakes


def holding(table: DealerOrView, name: str) -> int:
    """A character's cents, in hand and on the layout."""
    return table.purses[name] + sum(stake.cents for stake in stakes_of(table, name))
