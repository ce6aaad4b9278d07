"""The whole truth about one table. `TableState.after` gives the table after a move, and changes nothing."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from tuxedo.client import repeats, snapshot
from tuxedo.client.repeats import Slips
from tuxedo.client.snapshot import AnyView
from tuxedo.engine import betting
from tuxedo.engine.catalog import AnyGame, Listing
from tuxedo.engine.faults import GameFault, guarded
from tuxedo.kit import (
    POT,
    Card,
    Chance,
    Dealer,
    HouseRules,
    Message,
    Move,
    Offer,
    Options,
    Refusal,
    Spot,
    Stake,
    View,
    Whose,
    listed,
    quoted,
)
from tuxedo.kit.dealer import Position, Shoe
from tuxedo.kit.events import Dealt, Drawn, Finished, Private, Recorded, Revealed, Settled

AnyPosition = Position[Any, Any]
TableAndEvents = tuple["TableState", list[Recorded]]


class TableState(NamedTuple):
    game: AnyGame
    position: AnyPosition
    view: AnyView
    options: Options
    """With `view`, what the owner of the pot has. `view_for` and `options_for` give any player's."""
    key: str
    """With `used`, this table's place in its stream of chance."""
    used: int
    slips: Slips = ()
    """The bets that are down, as the players made them."""
    decided: Slips = ()
    """Each player's bets last decided, for repeating them."""
    expected: float | None = None
    """The cents that the pot's stakes were expected to gain in this round, less what the history has had."""
    valued: tuple[Stake, ...] = ()
    """Where bets stay open in the middle of a round: those that `expected` has already counted."""

    @staticmethod
    def at(game: AnyGame, position: AnyPosition, key: str, used: int) -> "TableState":
        view = _view(game, position, POT)
        return TableState(game, position, view, _options(game, view), key, used)

    @staticmethod
    def new(
        listing: Listing,
        rules: HouseRules,
        key: str,
        deal: Sequence[str] = (),
        seen: Sequence[Card] | None = None,
        for_match: bool = False,
        for_room: bool = False,
    ) -> "TableState":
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
            if for_match:
                game.start_match_round(dealer)
            if for_room:
                game.start_in_room(dealer)
            if any(stake.purse not in dealer.purses for stake in dealer.stakes):
                raise ValueError("a new table cannot begin with a stake of a player's money")
            return TableState.at(game, dealer._result()[0], key, dealer.chance.used)

    def view_for(self, player: str) -> AnyView:
        if player == POT:
            return self.view
        with guarded(self.game):
            return _view(self.game, self.position, player)

    def options_for(self, player: str) -> Options:
        if player == POT:
            return self.options
        with guarded(self.game):
            return _options(self.game, self.view_for(player))

    def after(self, move: Move, options: Options | None = None) -> TableAndEvents:
        """Make a move that is among `options`, by default the actor's, or raise `Refusal`.

        Whether the actor has the money for it is the host's business.
        """
        game, options = self.game, options or self.options_for(move.actor)
        dealer = self._dealer()
        try:  # Not `guarded`: this is the simulator's inner loop.
            if move.verb == "bet":
                betting.bet(dealer, options, move, game.reversal)
            elif move.verb == "remove":
                betting.remove(dealer, options, move, self._offered_spots(move.actor, options))
            else:
                self._check_offered(move, options)
                expected = self._expected_now(move, options)
                game.step(dealer, move)
                table, events = self._following(dealer, move, options, expected)
                if Finished not in map(type, events) and not table.options.locked:
                    valued = table.view.stakes if deals(events) else self.valued and self.view.stakes
                    table = table._replace(valued=valued)
                return table, events
            return self._following(dealer, move, options, self.expected, self.valued)
        except Refusal:
            raise
        except (Exception, SystemExit) as error:
            raise GameFault(game, error) from error

    def admitting(self, player: str) -> TableAndEvents:
        """Have the game give one more person a seat."""
        with guarded(self.game):
            dealer = self._dealer()
            self.game.admit(dealer, player)
            if player not in dealer.players:
                raise ValueError("admit must add the player to dealer.players")
            return self._following(dealer, Move("remove"), self.options, self.expected)

    def dismissing(self, player: str) -> TableAndEvents:
        """Have the game take a person's seat away, and hand back their stakes."""
        with guarded(self.game):
            dealer = self._dealer()
            self.game.dismiss(dealer, player)
            if player in dealer.players:
                raise ValueError("dismiss must take the player out of dealer.players")
            for stake in dealer.stakes:
                if stake.purse == player and player not in dealer.purses:
                    dealer.lift(stake)
            table, events = self._following(dealer, Move("remove"), self.options, self.expected)
        decided = tuple([slip for slip in table.decided if slip.stakes[0].purse != player])
        return table._replace(decided=decided), events

    def returning(self, stakes: Sequence[Stake]) -> TableAndEvents:
        """Hand these stakes back, whether or not the rules would let their owners take them."""
        with guarded(self.game):
            dealer = self._dealer()
            for stake in stakes:
                dealer.lift(stake)
            return self._following(dealer, Move("remove"), self.options, self.expected)

    def under(self, rules: HouseRules) -> TableAndEvents:
        """Change the house rules if the table allows it now, handing back bets that they would not take."""
        if rules == self.view.rules or self.options.mid_round or self.options.rules_fixed:
            return self, []
        table = self._replace(position=self.position._replace(rules=rules))
        with guarded(self.game):
            spots = TableState.at(self.game, table.position, self.key, self.used).options.spots
        limits = {spot.name: spot.limit for spot in spots}
        return table.returning([it for it in self.position.stakes if it.cents > limits.get(it.spot, 0)])

    def open_offers(self) -> list[Offer]:
        return snapshot.open_offers(self.view, self.options)

    def open_spots(self) -> list[Spot]:
        return snapshot.open_spots(self.options)

    def top_card(self) -> Card | None:
        """What peekaboo shows."""
        with guarded(self.game):
            allowed = self.game.allows_peek(self.position.state)
        return next(iter(self.position.shoe.undealt), None) if allowed else None

    def staked(self, purse: str = POT) -> int:
        return sum(stake.cents for stake in self.position.stakes if stake.purse == purse)

    def _dealer(self) -> betting.AnyDealer:
        return Dealer(self.position, Chance(self.key, self.used))

    def _expected_now(self, move: Move, options: Options) -> float | None:
        """A bet is valued once, by the first move that is made with it down and betting open."""
        if options.locked or not (move.actor == POT or self.staked()):
            return self.expected
        expected = self.game.expected(self.view)
        if self.valued and expected is not None:
            counted = self.game.expected(self.view._replace(stakes=self.valued))
            return expected - (counted or 0) + (self.expected or 0)
        return expected

    def _following(
        self,
        dealer: betting.AnyDealer,
        move: Move,
        before: Options,
        expected: float | None,
        valued: tuple[Stake, ...] = (),
    ) -> TableAndEvents:
        position, events = dealer._result()
        view = _view(self.game, position, POT)
        options, stakes = _options(self.game, view), position.stakes
        slips = repeats.after_move(self.slips, move, before, events, stakes)
        slips, decided = repeats.split_decided(slips, events, options, stakes)
        if decided and position.players[1:]:
            # A player who sat this round out may still repeat an earlier bet.
            idle = set(position.players) - {slip.stakes[0].purse for slip in decided}
            decided += tuple([slip for slip in self.decided if slip.stakes[0].purse in idle])
        remembered = slips, decided or self.decided, expected, valued
        table = TableState(self.game, position, view, options, self.key, dealer.chance.used, *remembered)
        return table, events

    def _offered_spots(self, player: str, options: Options) -> set[str]:
        """The spots that were bet on through an offer that is still open."""
        verbs = [offer.verb for offer in snapshot.open_offers(self.view_for(player), options)]
        offered = [slip for slip in self.slips if slip.offer and slip.offer.verb in verbs]
        return {stake.spot for slip in offered for stake in slip.stakes}

    def _check_offered(self, move: Move, options: Options) -> None:
        view = self.view_for(move.actor)
        for offer in options.offers:
            if offer.verb == move.verb:
                if reason := snapshot.why_not(offer, view, options):
                    raise Refusal(reason)
                if move.text and not offer.blanks:
                    raise Refusal(f"'{offer.verb}' takes nothing after it.")
                return
        verbs = [offer.verb for offer in snapshot.open_offers(view, options)]
        if snapshot.open_spots(options):
            verbs.insert(0, "bet")
        raise Refusal(
            f"{quoted(move.verb)} is not a move here now: you may {listed([*verbs, 'ask for help'])}."
        )


def chance_key(seed: int | None, purpose: str) -> str:
    """The key of a stream of chance: a secret one, unless there is a seed."""
    return os.urandom(32).hex() if seed is None else f"{seed}/{purpose}"


def deals(events: Sequence[Recorded]) -> bool:
    """Whether these events move a round on, as a bet or the marking of a ticket does not."""
    public = [event.for_the_rest if type(event) is Private else event for event in events]
    return any(isinstance(event, Dealt | Revealed | Drawn | Settled | Finished) for event in public)


def is_shown(stake: Stake, position: AnyPosition, player: str) -> bool:
    """A bet made from behind the players is shown to nobody but its owner."""
    return stake.purse in position.players or stake.purse in position.purses or stake.purse == player


def _view(game: AnyGame, position: AnyPosition, player: str) -> AnyView:
    table, rules, state, shoe, piles, stakes, purses, players = position
    seen = shoe.seen
    for pile, holder in shoe.holders.items():
        if holder == player:
            held = [card for owner, card in shoe.hidden if owner == pile]
            seen += tuple(held)
            piles = {**piles, pile: tuple([card or held.pop(0) for card in piles[pile]])}
    if stakes:
        stakes = tuple([stake for stake in stakes if is_shown(stake, position, player)])
    return View(table, rules, game.seen_by(state, player), seen, piles, stakes, purses, player, players)


def _options(game: AnyGame, view: AnyView) -> Options:
    options = game.options(view)
    if not options.offers:
        raise ValueError("a table must always offer a move")
    if options.purse == POT != view.viewer:
        options = options._replace(purse=view.viewer)
    if options.turn is not None and options.turn != view.viewer:
        return snapshot.closed(options, Message("It is {} turn.", Whose(options.turn)))
    return options
