"""The dealer: a game's only way to move cards and money."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple

import tuxedo.kit.events as events
from tuxedo.kit.bets import Stake
from tuxedo.kit.cards import DECK, JOKER, Card
from tuxedo.kit.cents import money
from tuxedo.kit.chance import Chance
from tuxedo.kit.messages import Message
from tuxedo.kit.people import POT
from tuxedo.kit.reducer import Reducer
from tuxedo.kit.refusal import Refusal
from tuxedo.kit.table import Piles, Rules, State, Table


class Shoe(NamedTuple):
    """Every card of a table: each is undealt, seen, hidden in a pile or burned."""

    undealt: tuple[Card, ...] = ()
    seen: tuple[Card, ...] = ()
    hidden: tuple[tuple[str, Card], ...] = ()
    burned: tuple[Card, ...] = ()
    holders: Mapping[str, str] = {}
    """By pile: the one player who may look at its face-down cards."""


class Position(NamedTuple, Generic[Rules, State]):
    """The whole truth about a table between two moves."""

    table: Table
    rules: Rules
    state: State
    shoe: Shoe
    piles: Piles
    stakes: tuple[Stake, ...]
    purses: Mapping[str, int]
    players: tuple[str, ...] = (POT,)


class Dealer(Generic[Rules, State]):
    """A scratch copy of a table, lent to a game for one move.

    The game assigns `state` and calls the methods; each records an event. If the game raises, the copy is
    thrown away, so a move may be refused at any point and change nothing.
    """

    def __init__(self, position: Position[Rules, State], chance: Chance) -> None:
        self.table, self.rules, self.state, shoe, piles, stakes, purses, players = position
        self._players = players
        self.chance = chance
        self._cards, seen, self._hidden, self._burned, self._holders = shoe
        self._next = 0
        self._shown = Reducer(seen, piles, stakes, purses)
        self._events: list[events.Recorded] = []

    def _record(self, event: events.Event) -> None:
        self._shown.apply(event)
        self._events.append(event)

    def _result(self) -> tuple[Position[Rules, State], list[events.Recorded]]:
        """For the house: the table as the move left it, and what happened."""
        shown = self._shown
        shoe = Shoe(self.undealt, shown.seen, self._hidden, self._burned, self._holders)
        lying = shown.piles, shown.stakes, shown.purses
        return Position(self.table, self.rules, self.state, shoe, *lying, self._players), self._events

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who has a seat, in order. A game may add players of its own, for the computer to play.

        Someone who has a stake but no seat is betting behind the players. Settle that stake like any other,
        but never raise it, and give it no say in how the cards are played.
        """
        return self._players

    @players.setter
    def players(self, players: tuple[str, ...]) -> None:
        self._players = players
        self._events.append(events.Seated(players))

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
        return self._shown.seen

    @property
    def piles(self) -> Piles:
        """The cards on the table, in the order that they lie; `None` is face down."""
        return self._shown.piles

    def cards(self, pile: str) -> tuple[Card, ...]:
        """A pile's cards, the face-down ones last."""
        cards = [card for card in self._shown.piles.get(pile, ()) if card]
        if self._hidden:
            cards += [card for owner, card in self._hidden if owner == pile]
        return tuple(cards)

    def deal(self, pile: str, face_down: bool = False, holder: str | None = None) -> Card:
        """Take the top card to a pile, which may have any name.

        With a `holder` it lies face down, and that player alone sees it. All the face-down cards of a pile
        have the same holder, or none.
        """
        card = self._cards[self._next]
        self._next += 1
        if face_down or holder is not None:
            self._hide(pile, card, holder)
            self._record_held(holder, events.Dealt(pile, card), events.Dealt(pile, None))
        else:
            self._record(events.Dealt(pile, card))
        return card

    def reveal(self, pile: str) -> None:
        """Turn over a pile's face-down cards."""
        holder = self._holders.get(pile)
        self._record_held(holder, None, events.Revealed(pile, self._take_hidden(pile)))

    def move(self, source: str, target: str, index: int = -1) -> None:
        """Move one card, by default the last, to the end of another pile. It stays the same way up."""
        lying = self._shown.piles.get(source, ())
        if source == target or not -len(lying) <= index < len(lying):
            raise ValueError(f"card {index} of the pile {source!r} cannot move to {target!r}")
        if lying[index] is None:
            holder, hidden = self._holders.get(source), list(self._take_hidden(source))
            moved = hidden.pop(lying[:index].count(None))
            for pile, card in (*((source, other) for other in hidden), (target, moved)):
                self._hide(pile, card, holder)
        self._record(events.Moved(source, index % len(lying), target))

    def sweep(self, *piles: str) -> None:
        """Clear these piles off the table, or all of them. A face-down card leaves unseen."""
        lying = self._shown.piles
        swept = tuple([pile for pile in piles or lying if pile in lying])
        for pile in swept if self._hidden else ():
            self._burned += self._take_hidden(pile)
        if swept:
            self._record(events.Swept(swept))

    def shuffle(self, jokers: int = 0) -> None:
        """Begin a fresh shoe. The last round's face-up cards lie on show until they are swept."""
        if self._hidden:
            self.sweep(*dict(self._hidden))
        self._cards, self._next = self.chance.shuffled(DECK * self.table.decks + (JOKER,) * jokers), 0
        self._burned = ()
        self._record(events.Shuffled(len(self._cards)))

    def stack(self, cards: Iterable[Card]) -> None:
        """Secretly move these undealt cards to the top, in order."""
        top, rest = tuple(cards), list(self.undealt)
        for card in top:
            if card not in rest:
                held, wanted = self.undealt.count(card), top.count(card)
                raise Refusal(Message("The shoe holds {} of {}, not {}.", held, card, wanted))
            rest.remove(card)
        self._cards, self._next = (*top, *rest), 0

    def burn(self) -> Card:
        """Secretly take the top card out of play. It still counts as unseen."""
        self._burned += (self._cards[self._next],)
        self._next += 1
        return self._burned[-1]

    def _hide(self, pile: str, card: Card, holder: str | None) -> None:
        if holder != self._holders.get(pile):
            if holder is None or any(owner == pile for owner, _ in self._hidden):
                raise ValueError(f"the face-down cards of the pile {pile!r} cannot have different holders")
            self._holders = {**self._holders, pile: holder}
        self._hidden += ((pile, card),)

    def _record_held(self, holder: str | None, held: events.Event | None, public: events.Event) -> None:
        self._shown.apply(public)
        self._events.append(public if holder is None else events.Private(holder, held, public))

    def _take_hidden(self, pile: str) -> tuple[Card, ...]:
        if pile in self._holders:
            self._holders = {other: holder for other, holder in self._holders.items() if other != pile}
        cards = tuple([card for owner, card in self._hidden if owner == pile])
        self._hidden = tuple([entry for entry in self._hidden if entry[0] != pile])
        return cards

    # Money

    @property
    def stakes(self) -> tuple[Stake, ...]:
        return self._shown.stakes

    @property
    def seated_stakes(self) -> tuple[Stake, ...]:
        """The stakes without those of people who are betting behind the players."""
        return tuple([it for it in self.stakes if it.purse in self.players or it.purse in self.purses])

    @property
    def purses(self) -> Mapping[str, int]:
        return self._shown.purses

    def place(self, stake: Stake) -> Stake:
        """Move money from a purse to a spot, whatever its limit. Gives all that the purse now has there."""
        if type(stake.cents) is not int or stake.cents <= 0:
            raise ValueError(f"a stake is a positive number of cents, not {stake.cents!r}")
        standing = self._shown.standing(stake)
        if standing and standing._replace(cents=stake.cents) != stake:
            raise ValueError(f"{stake.spot} already holds a stake of another kind")
        if stake.purse in self.purses and stake.cents > self.purses[stake.purse]:
            has, costs = money(self.purses[stake.purse], bare=True), money(stake.cents, bare=True)
            raise Refusal(f"{stake.purse} has only {has} to bet with, not {costs}.")
        self._record(events.Placed(stake))
        return standing._replace(cents=standing.cents + stake.cents) if standing else stake

    def lift(self, stake: Stake) -> None:
        """Hand a stake back undecided."""
        self._check_staked(stake)
        self._record(events.Lifted(stake))

    def settle(self, stake: Stake, gain: int, why: str = "") -> None:
        """Decide a stake. A `gain` of `stake.cents` is even money, 0 a push, `-stake.cents` a loss."""
        if type(gain) is not int or gain < -stake.cents:
            raise ValueError(f"a stake of {stake.cents} cents cannot gain {gain!r}")
        self._check_staked(stake)
        self._record(events.Settled(stake, gain, why))

    def fund(self, purse: str, cents: int | None, refill: bool = False) -> None:
        """Open one of the table's own purses or set what it holds; `None` closes it.

        A change to an open purse counts as won or lost, like a bounty or a fee, unless it is a `refill`.
        The pot, and the money that other players bring with them, cannot be set.
        """
        if purse == POT or not (cents is None or (type(cents) is int and cents >= 0)):
            raise ValueError(f"cannot fund the purse {purse!r} with {cents!r}")
        if cents is None and any(stake.purse == purse for stake in self.stakes):
            raise ValueError(f"the purse {purse!r} still has a stake down")
        self._record(events.Funded(purse, cents, refill))

    def _check_staked(self, stake: Stake) -> None:
        if stake not in self._shown.stakes:
            raise ValueError(f"{stake.cents} cents were never staked on {stake.spot}")

    # Words

    def draw(self, number: int, hit: bool = False) -> None:
        """Show a numbered ball. A `hit` is one that the player hoped for, and sounds like it."""
        self._events.append(events.Drawn(number, hit))

    def roll(self, sides: int = 6) -> int:
        """Roll one fair die for everybody to see, and give its number, from 1 to `sides`."""
        if sides < 2:
            raise ValueError(f"a die needs at least 2 sides, not {sides}")
        number = 1 + self.chance.below(sides)
        self._events.append(events.Drawn(number, False, sides))
        return number

    def say(self, headline: str, detail: str = "", to: str | None = None) -> None:
        """Have the croupier speak, within a round: to everybody, or only `to` one player."""
        said = events.Said(headline, detail)
        self._events.append(said if to is None else events.Private(to, said, None))

    def publish(self, page: events.Page) -> None:
        """Have the house write a page to a new file beside the save, and say where it went."""
        self._events.append(events.Published(page))

    def undo(self) -> None:
        """Have the house put the table back as it was before this player's last move, in place of this move.

        It is refused if a player's own money has moved since then, or if anybody has sat down.
        """
        self._events.append(events.Undone())

    def finish(
        self,
        headline: str,
        reason: str,
        won: Iterable[str] = (),
        lost: Iterable[str] = (),
        occasion: events.Occasion | None = None,
    ) -> None:
        """End the round, after settling. The house completes `reason` with what became of the money.

        The window lights the piles that `won`, and dims those that `lost`.
        """
        self._events.append(events.Finished(headline, reason, tuple(won), tuple(lost), occasion))
