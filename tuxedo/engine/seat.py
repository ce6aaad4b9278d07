"""One table in play: the pure core that turns a move into the next position and its events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from tuxedo.engine import betting
from tuxedo.engine.catalog import AnyGame, Listing, fault
from tuxedo.kit import (
    POT,
    Card,
    Chance,
    Dealer,
    HouseRules,
    Move,
    Offer,
    Options,
    Refusal,
    Stake,
    View,
    quoted,
)
from tuxedo.kit.dealer import Position, Shoe
from tuxedo.kit.events import Event, Settled
from tuxedo.kit.refusal import listed

AnyView = View[Any, Any]
AnyPosition = Position[Any, Any]
_COUNT_CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class GameFault(Refusal):
    """A game's own code went wrong. Whatever it was asked to do is refused."""

    def __init__(self, game: AnyGame, error: BaseException) -> None:
        super().__init__(f"{game.name} went wrong, so nothing was changed ({fault(error)}).")


@contextmanager
def guarded(game: AnyGame) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except (Exception, SystemExit) as error:
        raise GameFault(game, error) from error


class Seat(NamedTuple):
    game: AnyGame
    position: AnyPosition
    view: AnyView
    options: Options
    key: str
    """With `used`, this table's place in its stream of chance."""
    used: int
    decided: tuple[Stake, ...] = ()
    """The bets last decided, for repeating them."""
    expected: float | None = None
    """The cents that the round's stakes were expected to gain when betting closed."""

    @staticmethod
    def at(
        game: AnyGame,
        position: AnyPosition,
        key: str,
        used: int,
        decided: tuple[Stake, ...] = (),
        expected: float | None = None,
    ) -> "Seat":
        table, rules, state, shoe, piles, stakes, purses = position
        view = View(table, rules, game.public(state), shoe.seen, piles, stakes, purses)
        options = game.options(view)
        if not options.offers:
            raise ValueError("a table must always offer a move")
        return Seat(game, position, view, options, key, used, decided, expected)

    @staticmethod
    def new(
        listing: Listing,
        rules: HouseRules,
        key: str,
        deal: Sequence[str] = (),
        seen: Sequence[Card] | None = None,
    ) -> "Seat":
        """A fresh table, with `deal` on top of its shoe; or, for odds alone, one where `seen` are out."""
        game, table = listing
        with guarded(game):
            state = game.state() if game.state else None
            dealer = Dealer(Position(table, rules, state, Shoe(), {}, (), {}), Chance(key))
            dealer.shuffle()
            if seen is not None:
                game.suppose(dealer, seen)
            else:
                if deal:
                    game.stack(dealer, deal)
                game.start(dealer)
            if dealer.stakes:
                raise ValueError("a new table cannot begin with a stake")
            return Seat.at(game, dealer._result()[0], key, dealer.chance.used)

    def after(self, move: Move) -> tuple["Seat", list[Event]]:
        """Make a move, or raise `Refusal`. Whether the pot can pay for it is the books' business."""
        game, options, expected, decided = self.game, self.options, self.expected, self.decided
        dealer = Dealer(self.position, Chance(self.key, self.used))
        try:  # Not `guarded`: this is the simulator's inner loop.
            if move.verb == "bet":
                betting.bet(dealer, options, move)
            elif move.verb == "remove":
                betting.remove(dealer, options, move)
            else:
                self._check_offered(move)
                if not options.locked:
                    expected = game.expected(self.view)
                game.step(dealer, move)
            position, events = dealer._result()
            decided = tuple([event.stake for event in events if type(event) is Settled]) or decided
            return Seat.at(game, position, self.key, dealer.chance.used, decided, expected), events
        except Refusal:
            raise
        except (Exception, SystemExit) as error:
            raise GameFault(game, error) from error

    def under(self, rules: HouseRules) -> tuple["Seat", list[Event]]:
        """Change the house rules if the table allows it now, handing back bets that they would not take."""
        if rules == self.view.rules or self.options.mid_round or self.options.rules_fixed:
            return self, []
        with guarded(self.game):
            position = self.position._replace(rules=rules)
            options = Seat.at(self.game, position, self.key, self.used).options
            limits = {spot.name: spot.limit for spot in options.spots}
            dealer = Dealer(position, Chance(self.key, self.used))
            for stake in dealer.stakes:
                if stake.cents > limits.get(stake.spot, 0):
                    dealer.lift(stake)
            position, events = dealer._result()
            return Seat.at(self.game, position, self.key, self.used, self.decided, self.expected), events

    def why_not(self, offer: Offer) -> str:
        """Why an offer would be refused now; empty if it is open."""
        if offer.needs_bet and not offer.closed and not self.view.stakes:
            others = [other.verb for other in self.options.offers if not other.closed and not other.needs_bet]
            return f"Place a bet first{', or ' + listed(others) if others else ''}."
        return offer.closed

    def open_offers(self) -> list[Offer]:
        return [offer for offer in self.options.offers if not self.why_not(offer)]

    def repeats(self) -> list[Move]:
        return betting.repeats(self.options, self.view.stakes, self.decided)

    def enter(self) -> list[Move]:
        """What Enter does: the first offer, after repeating the last bets if it needs one."""
        offer = self.options.offers[0]
        if offer.deliberate:
            raise Refusal(
                f"So that a slip cannot throw this away, Enter does nothing: choose '{offer.verb}'."
            )
        return [*(self.repeats() if offer.needs_bet and not self.view.stakes else ()), Move(offer.verb)]

    def description(self) -> list[str]:
        """The game's own lines. The move is already saved, so a fault here must not make it look refused."""
        try:
            with guarded(self.game):
                return [str(line) for line in self.game.describe(self.view)]
        except Refusal:
            return []

    def top_card(self) -> Card | None:
        return next(iter(self.position.shoe.undealt), None)

    def staked(self) -> int:
        """The pot's money on this table."""
        return pot_stakes(self.view)

    def _check_offered(self, move: Move) -> None:
        for offer in self.options.offers:
            if offer.verb == move.verb:
                if reason := self.why_not(offer):
                    raise Refusal(reason)
                if move.text and not offer.blanks:
                    raise Refusal(f"'{offer.verb}' takes nothing after it.")
                return
        verbs = [offer.verb for offer in self.open_offers()]
        if not self.options.locked and any(not spot.closed for spot in self.options.spots):
            verbs.insert(0, "bet")
        raise Refusal(
            f"{quoted(move.verb)} is not a move here now: you may {listed([*verbs, 'ask for help'])}."
        )


def pot_stakes(view: AnyView) -> int:
    return sum(stake.cents for stake in view.stakes if stake.purse == POT)


def cardcount(view: AnyView) -> str | None:
    """One character for each rank's unseen cards, ace first; `None` where there are no cards."""
    if not view.table.decks:
        return None
    return "".join(_COUNT_CHARACTERS[min(count, len(_COUNT_CHARACTERS) - 1)] for count in view.counts())
