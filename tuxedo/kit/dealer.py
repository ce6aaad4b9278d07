"""The hands a game plays with."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple

from tuxedo.kit.bets import POT, Stake
from tuxedo.kit.cards import DECK, JOKER, Card
from tuxedo.kit.cents import money
from tuxedo.kit.chance import Chance
from tuxedo.kit.events import (
    Dealt,
    Drawn,
    Event,
    Finished,
    Funded,
    Lifted,
    Placed,
    Revealed,
    Said,
    Settled,
    Shuffled,
    Swept,
)
from tuxedo.kit.refusal import Refusal
from tuxedo.kit.table import Piles, Rules, State, Table


class Shoe(NamedTuple):
    """Every card of a table: each is undealt, seen, hidden in a pile or burned."""

    undealt: tuple[Card, ...] = ()
    seen: tuple[Card, ...] = ()
    hidden: tuple[tuple[str, Card], ...] = ()
    burned: tuple[Card, ...] = ()


class Position(NamedTuple, Generic[Rules, State]):
    """The whole truth about a table between two moves."""

    table: Table
    rules: Rules
    state: State
    shoe: Shoe
    piles: Piles
    stakes: tuple[Stake, ...]
    purses: Mapping[str, int]


class Dealer(Generic[Rules, State]):
    """A scratch copy of a table, lent to a game for one move.

    The game assigns `state` and calls the methods; each records an event. If the game raises, the copy is
    thrown away, so a move may be refused at any point and change nothing.
    """

    def __init__(self, position: Position[Rules, State], chance: Chance) -> None:
        self.table, self.rules, self.state, shoe, piles, self._stakes, self._purses = position
        self.chance = chance
        self._cards, self._seen, self._hidden, self._burned = shoe
        self._next = 0
        self._piles = dict(piles)
        self._events: list[Event] = []

    def _result(self) -> tuple[Position[Rules, State], list[Event]]:
        """For the house: the table as the move left it, and what happened."""
        shoe = Shoe(self.undealt, self._seen, self._hidden, self._burned)
        position = Position(self.table, self.rules, self.state, shoe, self._piles, self._stakes, self._purses)
        return position, self._events

    # Cards

    @property
    def undealt(self) -> tuple[Card, ...]:
        """The shoe, top card first."""
        return self._cards[self._next :]

    @property
    def left(self) -> int:
        return len(self._cards) - self._next

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card shown since the last shuffle, in order."""
        return self._seen

    def cards(self, pile: str) -> tuple[Card, ...]:
        """A pile's cards, the face-down ones last."""
        cards = [card for card in self._piles.get(pile, ()) if card]
        if self._hidden:
            cards += [card for owner, card in self._hidden if owner == pile]
        return tuple(cards)

    def deal(self, pile: str, face_down: bool = False) -> Card:
        card = self._cards[self._next]
        self._next += 1
        if face_down:
            self._hidden += ((pile, card),)
        else:
            self._seen += (card,)
        shown = None if face_down else card
        self._piles[pile] = (*self._piles.get(pile, ()), shown)
        self._events.append(Dealt(pile, shown))
        return card

    def reveal(self, pile: str) -> None:
        """Turn over a pile's face-down cards."""
        cards = self._take_hidden(pile)
        turned = iter(cards)
        self._piles[pile] = tuple([card or next(turned) for card in self._piles[pile]])
        self._seen += cards
        self._events.append(Revealed(pile, cards))

    def sweep(self, *piles: str) -> None:
        """Clear these piles off the table, or all of them. A face-down card leaves unseen."""
        swept = tuple([pile for pile in piles or self._piles if pile in self._piles])
        for pile in swept:
            if None in self._piles.pop(pile):
                self._burned += self._take_hidden(pile)
        if swept:
            self._events.append(Swept(swept))

    def shuffle(self, jokers: int = 0) -> None:
        """Begin a fresh shoe. The last round's face-up cards lie on show until they are swept."""
        if self._hidden:
            self.sweep(*dict(self._hidden))
        self._cards, self._next = self.chance.shuffled(DECK * self.table.decks + (JOKER,) * jokers), 0
        self._seen = self._burned = ()
        self._events.append(Shuffled(len(self._cards)))

    def stack(self, cards: Iterable[Card]) -> None:
        """Secretly move these undealt cards to the top, in order."""
        top, rest = tuple(cards), list(self.undealt)
        for card in top:
            if card not in rest:
                wanted = Counter(top)[card]
                raise Refusal(f"The shoe holds {self.undealt.count(card)} of {card}, not {wanted}.")
            rest.remove(card)
        self._cards, self._next = (*top, *rest), 0

    def burn(self) -> Card:
        """Secretly take the top card out of play. It still counts as unseen."""
        self._burned += (self._cards[self._next],)
        self._next += 1
        return self._burned[-1]

    def _take_hidden(self, pile: str) -> tuple[Card, ...]:
        cards = tuple([card for owner, card in self._hidden if owner == pile])
        self._hidden = tuple([entry for entry in self._hidden if entry[0] != pile])
        return cards

    # Money

    @property
    def stakes(self) -> tuple[Stake, ...]:
        return self._stakes

    @property
    def purses(self) -> Mapping[str, int]:
        return self._purses

    def place(self, stake: Stake) -> None:
        """Move money from a purse to a spot where that purse has none."""
        if type(stake.cents) is not int or stake.cents <= 0:
            raise ValueError(f"a stake is a positive number of cents, not {stake.cents!r}")
        if any(other.spot == stake.spot and other.purse == stake.purse for other in self._stakes):
            raise ValueError(f"{stake.spot} already holds a stake")
        if stake.purse != POT and stake.cents > self._purses[stake.purse]:
            has, costs = (money(cents).lstrip("$") for cents in (self._purses[stake.purse], stake.cents))
            raise Refusal(f"{stake.purse} has only {has} to bet with, not {costs}.")
        self._credit(stake.purse, -stake.cents)
        self._stakes += (stake,)
        self._events.append(Placed(stake))

    def lift(self, stake: Stake) -> None:
        """Hand a stake back undecided."""
        self._release(stake, 0)
        self._events.append(Lifted(stake))

    def settle(self, stake: Stake, gain: int, why: str = "") -> None:
        """Decide a stake. A `gain` of `stake.cents` is even money, 0 a push, `-stake.cents` a loss."""
        if type(gain) is not int or gain < -stake.cents:
            raise ValueError(f"a stake of {stake.cents} cents cannot gain {gain!r}")
        self._release(stake, gain)
        self._events.append(Settled(stake, gain, why))

    def fund(self, purse: str, cents: int | None) -> None:
        """Open one of the table's own purses or set what it holds; `None` closes it. Never the pot."""
        if purse == POT or not (cents is None or (type(cents) is int and cents >= 0)):
            raise ValueError(f"cannot fund the purse {purse!r} with {cents!r}")
        if cents is None and any(stake.purse == purse for stake in self._stakes):
            raise ValueError(f"the purse {purse!r} still has a stake down")
        funded = {**self._purses, purse: cents}
        self._purses = {name: held for name, held in funded.items() if held is not None}
        self._events.append(Funded(purse, cents))

    def _release(self, stake: Stake, gain: int) -> None:
        if stake not in self._stakes:
            raise ValueError(f"{stake.cents} cents were never staked on {stake.spot}")
        self._stakes = tuple([other for other in self._stakes if other != stake])
        self._credit(stake.purse, stake.cents + gain)

    def _credit(self, purse: str, cents: int) -> None:
        # The pot is out of a game's reach: the house books it from the events.
        if purse != POT:
            self._purses = {**self._purses, purse: self._purses[purse] + cents}

    # Words

    def draw(self, number: int, hit: bool = False) -> None:
        """Show a ball or a die. A `hit` is one that the player hoped for, and sounds like it."""
        self._events.append(Drawn(number, hit))

    def say(self, headline: str, detail: str = "") -> None:
        self._events.append(Said(headline, detail))

    def finish(self, headline: str, reason: str) -> None:
        """End the round, after settling. The house completes `reason` with what became of the money."""
        self._events.append(Finished(headline, reason))
