"""One table in play. `Seat.after` turns a move into the next position and its events, and changes nothing."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from tuxedo.engine import betting, repeats
from tuxedo.engine.catalog import AnyGame, Listing
from tuxedo.engine.faults import GameFault, guarded
from tuxedo.engine.repeats import Slips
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
    Spot,
    Stake,
    View,
    quoted,
)
from tuxedo.kit.dealer import Position, Shoe
from tuxedo.kit.events import Dealt, Drawn, Event, Finished, Placed, Revealed, Settled
from tuxedo.kit.refusal import listed

AnyView = View[Any, Any]
AnyPosition = Position[Any, Any]
_TELLS = (Dealt, Drawn, Revealed, Settled)


class Seat(NamedTuple):
    game: AnyGame
    position: AnyPosition
    view: AnyView
    options: Options
    key: str
    """With `used`, this table's place in its stream of chance."""
    used: int
    slips: Slips = ()
    """The bets that are down, as the player made them."""
    decided: Slips = ()
    """The bets last decided, for repeating them."""
    expected: float | None = None
    """The cents that the round's stakes were expected to gain when betting closed."""

    @staticmethod
    def at(game: AnyGame, position: AnyPosition, key: str, used: int) -> "Seat":
        return Seat(game, position, *_face(game, position), key, used)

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
        game, options, expected = self.game, self.options, self.expected
        dealer = Dealer(self.position, Chance(self.key, self.used))
        try:  # Not `guarded`: this is the simulator's inner loop.
            if move.verb == "bet":
                betting.bet(dealer, options, move, game.reversal)
            elif move.verb == "remove":
                betting.remove(dealer, options, move, self._offered_spots())
            else:
                self._check_offered(move)
                if not options.locked:
                    expected = game.expected(self.view)
                game.step(dealer, move)
            return self._following(dealer, move, expected)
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
            return self._following(dealer, Move("remove"), self.expected)

    def why_not(self, offer: Offer) -> str:
        """Why an offer would be refused now; empty if it is open."""
        if offer.needs_bet and not offer.closed and not self.view.stakes:
            others = [other.verb for other in self.options.offers if not other.closed and not other.needs_bet]
            return f"Place a bet first{', or ' + listed(others) if others else ''}."
        return offer.closed

    def open_offers(self) -> list[Offer]:
        return [offer for offer in self.options.offers if not self.why_not(offer)]

    def open_spots(self) -> list[Spot]:
        return [] if self.options.locked else [spot for spot in self.options.spots if not spot.closed]

    def repeats(self) -> list[Move]:
        return repeats.moves(self.decided, self.options, self.view.stakes)

    def with_defaults(self, move: Move) -> Move:
        """A typed move with the blanks that it leaves out filled in, unless it will do as it is."""
        offer = next((offer for offer in self.options.offers if offer.verb == move.verb), None)
        left_out = offer.blanks[len(move.text.split()) :] if offer else ()
        if not left_out or any(blank.required for blank in left_out) or (move.text and self._takes(move)):
            return move
        filled = Move(move.verb, " ".join([move.text, *(blank.default for blank in left_out)]).strip())
        return filled if self._takes(filled) else move

    def enter(self) -> list[Move]:
        """What Enter does: the first offer, after repeating the last bets if it needs one."""
        offer = self.options.offers[0]
        if offer.deliberate:
            raise Refusal(
                f"So that a slip cannot throw this away, Enter does nothing: choose '{offer.verb}'."
            )
        if offer.needs_bet and not self.view.stakes and (again := self.repeats()):
            return [*again, Move(offer.verb, " ".join(blank.default for blank in offer.blanks).strip())]
        return [self.with_defaults(Move(offer.verb))]

    def enter_stakes(self) -> tuple[Stake, ...]:
        """What Enter would stake before any card is seen, so that a face can name it beforehand."""
        offer, seat, placed = self.options.offers[0], self, list[Stake]()
        if offer.blanks and not offer.needs_bet:
            return ()
        with suppress(Refusal):
            for move in self.repeats() if offer.needs_bet and not self.view.stakes else ():
                seat, _ = seat.after(move)
                placed = list(seat.view.stakes)
            if not (offer.needs_bet or offer.deliberate):
                events = self.after(Move(offer.verb))[1]
                # What is staked any later would give away how the round comes out.
                before_cards = takewhile(lambda event: not isinstance(event, _TELLS), events)
                placed = [
                    event.stake
                    for event in before_cards
                    if type(event) is Placed and event.stake.purse == POT
                ]
        return () if offer.closed or offer.deliberate else tuple(placed)

    def description(self, spoken: bool = False) -> list[str]:
        """The game's own lines. The move is already saved, so a fault here must not make it look refused."""
        try:
            with guarded(self.game):
                lines = (self.game.recite if spoken else self.game.describe)(self.view)
                return [*map(str, lines), *(offer.terms for offer in self.open_offers() if offer.terms)]
        except Refusal:
            return []

    def top_card(self) -> Card | None:
        return next(iter(self.position.shoe.undealt), None)

    def staked(self) -> int:
        """The pot's money on this table."""
        return sum(stake.cents for stake in self.view.stakes if stake.purse == POT)

    def _following(
        self, dealer: betting.AnyDealer, move: Move, expected: float | None
    ) -> tuple["Seat", list[Event]]:
        position, events = dealer._result()
        view, options = _face(self.game, position)
        slips = repeats.after_move(self.slips, move, self.options, events, position.stakes)
        slips, decided = repeats.split_decided(slips, events, options, position.stakes)
        used, decided = dealer.chance.used, decided or self.decided
        return Seat(self.game, position, view, options, self.key, used, slips, decided, expected), events

    def _takes(self, move: Move) -> bool:
        try:
            self.after(move)
        except Refusal:
            return False
        return True

    def _offered_spots(self) -> set[str]:
        verbs = [offer.verb for offer in self.open_offers()]
        return {
            stake.spot for stakes, offer in self.slips if offer and offer.verb in verbs for stake in stakes
        }

    def _check_offered(self, move: Move) -> None:
        for offer in self.options.offers:
            if offer.verb == move.verb:
                if reason := self.why_not(offer):
                    raise Refusal(reason)
                if move.text and not offer.blanks:
                    raise Refusal(f"'{offer.verb}' takes nothing after it.")
                return
        verbs = [offer.verb for offer in self.open_offers()]
        if self.open_spots():
            verbs.insert(0, "bet")
        raise Refusal(
            f"{quoted(move.verb)} is not a move here now: you may {listed([*verbs, 'ask for help'])}."
        )


def _face(game: AnyGame, position: AnyPosition) -> tuple[AnyView, Options]:
    table, rules, state, shoe, piles, stakes, purses = position
    view = View(table, rules, game.public(state), shoe.seen, piles, stakes, purses)
    options = game.options(view)
    if not options.offers:
        raise ValueError("a table must always offer a move")
    return view, options


class Played(NamedTuple):
    """What one or more moves did, for a face to show."""

    before: Seat
    events: list[Event]

    @property
    def ends_round(self) -> bool:
        return any(type(event) is Finished for event in self.events)
