"""What the game master's table remembers: the characters, and where the game stands."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from tuxedo.kit import Dealer, Stake, View
from tuxedo_faro.sleights.record import Name, Sign, Trick
from tuxedo_faro.tabletop.dice import Contest
from tuxedo_faro.tabletop.house_rules import Die, TabletopRules

CHECK = 100
"""In cents, so that a split can take half of one."""
UNIT = "check"
SEATS = 6
NOTES_KEPT = 40
STORY_KEPT = 1000
HOUSE_LIMIT = 500
"""In checks."""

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

    @property
    def sides(self) -> int:
        return 0 if self.skill == "none" else int(self.skill[1:])

    @property
    def makes_every_bet(self) -> bool:
        return self.sides >= 4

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
    def at_table(self) -> bool:
        return self.status in ("playing", "broke")


@dataclass(frozen=True)
class Stop:
    """A reason for play to wait on the game master."""

    kind: Literal["hangman", "caught", "noticed", "exposed"]
    who: str = ""
    """The character who was caught, or who noticed."""
    method: Name | None = None
    """What was exposed."""


@dataclass(frozen=True)
class Wager:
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
class Band:
    """One row of the reward table."""

    least: int
    """The fewest checks that earn it, as a percentage of those that a character starts with."""
    outcome: str
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class House:
    """The game master's terms, which may change at any time and outlast a game."""

    least: int = 1
    """In checks, as is `most`."""
    most: int = HOUSE_LIMIT
    lookout: bool = False
    rewards: tuple[Band, ...] = ()
    """From the best to the worst; empty for the article's."""


@dataclass(frozen=True)
class Secrets:
    """The dealer's side of the game."""

    stacked: bool = False
    woven: bool = False
    methods: tuple[Name, ...] = ()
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
    revealed: bool = False
    """The game master has chosen to show the notes with the results."""

    @property
    def planted(self) -> tuple[Name, ...]:
        return ("stacked",) if self.stacked else ("woven",) if self.woven else ()


@dataclass(frozen=True)
class State:
    phase: Literal["seating", "betting", "seen", "stopped", "results"] = "seating"
    """In `seen` a turn's cards are up, and its bets wait on a cheat."""
    characters: tuple[Character, ...] = ()
    turn: int = 0
    """Whose turn it is, as an index into `characters`."""
    stops: tuple[Stop, ...] = ()
    contest: Contest | None = None
    """The last roll made in the open, until the next turn is dealt."""
    tally: int = 0
    """Every cent that the characters have lost to the house in this game."""
    secrets: Secrets = Secrets()
    house: House = House()
    wagers: tuple[Wager, ...] = ()
    crowded: bool = False
    """The dealer has been behind the screen in this deck, which brings in the crowd whatever was done."""
    signs: tuple[Sign, ...] = ()
    reading: str = ""
    """What the marks say of the next card."""
    story: tuple[str, ...] = ()

    @property
    def current(self) -> Character:
        return self.characters[self.turn]


TabletopDealer = Dealer[TabletopRules, State]
TabletopView = View[TabletopRules, State]
Standing = TabletopDealer | TabletopView
"""For questions that both the rules and the view ask."""


def public(state: State) -> State:
    secrets = state.secrets
    shown = Secrets(notes=secrets.notes, revealed=True) if secrets.revealed else Secrets()
    return replace(state, secrets=shown)


def change(dealer: TabletopDealer, **changes: Any) -> None:
    dealer.state = replace(dealer.state, **changes)


def change_character(dealer: TabletopDealer, name: str, **changes: Any) -> None:
    characters = (replace(one, **changes) if one.name == name else one for one in dealer.state.characters)
    change(dealer, characters=tuple(characters))


def change_secrets(dealer: TabletopDealer, note: str = "", **changes: Any) -> None:
    secrets = dealer.state.secrets
    notes = _latest((*secrets.notes, note), NOTES_KEPT) if note else secrets.notes
    change(dealer, secrets=replace(secrets, notes=notes, **changes))


def record(dealer: TabletopDealer, *lines: str) -> None:
    """Add to the story, which anyone at the table could have written."""
    change(dealer, story=_latest((*dealer.state.story, *lines), STORY_KEPT))


def _latest(lines: tuple[str, ...], most: int) -> tuple[str, ...]:
    return lines if len(lines) <= most else ("The beginning is too long ago to tell.", *lines[1 - most :])


def tell(dealer: TabletopDealer, headline: str, sentence: str) -> None:
    """Say it, and put it in the story."""
    dealer.say(headline, sentence)
    record(dealer, f"{headline}. {sentence}")


def playing(state: State) -> list[int]:
    """The seats of the characters who can still bet."""
    return [seat for seat, character in enumerate(state.characters) if character.status == "playing"]


def stakes_of(table: Standing, name: str) -> list[Stake]:
    return [stake for stake in table.stakes if stake.purse == name]


def holding(table: Standing, name: str) -> int:
    """A character's cents, in hand and on the layout."""
    return table.purses[name] + sum(stake.cents for stake in stakes_of(table, name))
