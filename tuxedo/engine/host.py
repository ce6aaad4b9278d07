"""The table host: who is playing, with what money, and what each of them may be told.

    host = TableHost.open(table, pot=100_00).join("Ann", 100_00)
    host, steps = host.play(Move.bet("red", 5).by("Ann"))
    host.snapshot("Ann"), steps[0].told_to("Ann")

A host is immutable, so a move that is refused, or cannot be saved, leaves the old one standing.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from tuxedo.client import repeats
from tuxedo.client.snapshot import ENTER, REBET, GameInfo, ShortOfMoney, Snapshot, open_offers
from tuxedo.engine import coach
from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.faults import GameFault, guarded
from tuxedo.engine.table_state import TableAndEvents, TableState, deals, is_shown
from tuxedo.kit import POT, Chance, HouseRules, Move, Options, Refusal, Stake, money, quoted
from tuxedo.kit.events import Event, Finished, Funded, Lifted, Placed, Private, Published, Recorded, Settled
from tuxedo.kit.messages import addressed
from tuxedo.kit.reducer import purse_change

PLENTY = 2**62
"""A wallet that no play can empty, for working out figures."""
LONGEST_ROUND = 200
"""In moves. A round that takes more is taken to be endless."""
_LONGEST_NAME = 24


class Policy:
    """What a way of playing changes at a table. This one changes nothing, as on the floor and in practice."""

    enter_repeats_bets = True
    verbs: frozenset[str] = frozenset()
    """Those of its offers that it makes itself, and that the game must never be sent."""

    def options(self, host: "TableHost", player: str) -> Options:
        """What is open to a player. It may be less than the game offers."""
        return host.table.options_for(player)

    def shortfall(self, held: int, cost: int) -> Refusal:
        return ShortOfMoney(f"The pot holds {money(held)}, and that takes {money(cost)}: buy more chips.")


class Step(NamedTuple):
    """One move by one player, with all that it did. It holds secrets: a player gets only `told_to`."""

    before: TableState
    move: Move
    events: list[Recorded]
    after: TableState

    @property
    def ends_round(self) -> bool:
        return Finished in map(type, self.events)

    @property
    def decides_own_bet(self) -> bool:
        """Whether it settles a stake that the owner of the pot made."""
        return any(type(it) is Settled and self.before.view.owns(it.stake.purse) for it in self.events)

    def told_to(self, player: str) -> list[Event]:
        """The events that have this player in their audience, worded for them."""
        told = []
        for recorded in self.events:
            event: Event | None
            match recorded:
                case Private(audience, secret, for_the_rest):
                    event = secret if audience == player else for_the_rest
                case Placed(stake) | Lifted(stake) | Settled(stake):
                    shown = any(is_shown(stake, it.position, player) for it in (self.before, self.after))
                    event = recorded if shown else None
                case Published():
                    event = recorded if player == self.move.actor else None
                case _:
                    event = recorded
            if event is not None:
                told.append(addressed(event, player))
        return told


HostAndSteps = tuple["TableHost", list[Step]]


def told(steps: Sequence[Step], player: str) -> list[Event]:
    return [event for step in steps for event in step.told_to(player)]


def check_name(player: str) -> None:
    if not (0 < len(player) <= _LONGEST_NAME and player.isprintable() and player == player.strip()):
        raise Refusal(f"A name is 1 to {_LONGEST_NAME} characters that can be shown, not {quoted(player)}.")


class TableHost(NamedTuple):
    table: TableState
    wallets: Mapping[str, int] = {POT: PLENTY}
    """By player: the cents that they brought and have not staked. No game can touch these but by a stake."""
    policy: Policy = Policy()
    people: tuple[str, ...] = (POT,)
    """Those who send their own moves. The host moves for the game's other players."""

    @staticmethod
    def open(table: TableState, pot: int = PLENTY) -> "TableHost":
        """Host a table for the owner of the pot, once the computer's players have made any first moves."""
        return TableHost(table, {POT: pot}).advance()[0]

    def join(self, player: str, cents: int, behind: bool = False) -> "TableHost":
        """Seat one more person. One who is `behind` has no seat, and bets with no say in the cards."""
        game, seated = self.table.game, [it for it in self.people if it in self.table.position.players]
        check_name(player)
        if player.casefold() in map(str.casefold, (*self.people, *self.table.position.players)):
            raise Refusal(f"{player} is already at this table.")
        if game.seats == 1 or (len(seated) >= game.seats and not behind):
            raise Refusal(f"{game.name} has no more seats: it takes {game.seats}.")
        if self.table.options.mid_round and not behind:
            raise Refusal("A seat can be taken once this round is over.")
        table, events = (self.table, []) if behind else self.table.admitting(player)
        wallets = {name: held for name, held in self.wallets.items() if name != player}
        wallets |= {} if player in table.position.purses else {player: cents}
        host = TableHost(self.table, wallets, self.policy, (*self.people, player))
        return host._booking(Move("remove"), (table, events))[0].advance()[0]

    def leave(self, player: str) -> "TableHost":
        """Free a person's seat. Their wallet stays, with their stakes back in it."""
        if self.table.options.mid_round:
            raise Refusal("A seat can be given up once this round is over.")
        host, _ = self._booking(Move("remove"), self.table.dismissing(player))
        return host._replace(people=tuple([it for it in self.people if it != player])).advance()[0]

    # Moves

    def play(self, move: Move, aside: str = "") -> HostAndSteps:
        """Make a person's move, and then the computer players' for as long as it is their turn.

        With `aside`, a move that deals nothing takes any luck that it needs from a stream of that name, so
        that the cards to come stay the same whatever was done in between.
        """
        if move.actor not in self.people:
            raise Refusal(f"{quoted(move.actor)} is not at this table.")
        table, options = self.table, self.options(move.actor)
        try:
            after, events = table.after(move, options)
        except Refusal as refusal:
            refusal.args = addressed(refusal.args, move.actor)
            raise
        if move.actor not in table.position.players and deals(events):
            raise Refusal("You have no seat, so you may bet but not play the cards.")
        if aside and after.used != table.used and not deals(events):
            after, events = table._replace(key=f"{table.key}/{aside}").after(move, options)
            after = after._replace(key=table.key, used=table.used)
        host, steps = self._booking(move, (after, events))
        return (host, steps) if after.options.turn is None else host.advance(steps)

    def play_round(self, choose: Callable[["TableHost"], Move], aside: str = "") -> HostAndSteps:
        """Make the moves that `choose` gives, until a round ends."""
        host, steps = self, list[Step]()
        for _ in range(LONGEST_ROUND):
            host, made = host.play(choose(host), aside)
            steps += made
            for step in made:
                if step.ends_round:
                    return host, steps
        raise Refusal(f"A round of {self.table.view.table.name} never finishes.")

    def returning(self, stakes: Sequence[Stake]) -> HostAndSteps:
        """Hand these stakes back undecided."""
        return self._booking(Move("remove"), self.table.returning(stakes)) if stakes else (self, [])

    def under(self, rules: HouseRules) -> HostAndSteps:
        """Change the house rules, if the table allows it now."""
        moved = self.table.under(rules)
        return (self, []) if moved[0] is self.table else self._booking(Move("remove"), moved)

    def advance(self, earlier: Sequence[Step] = ()) -> HostAndSteps:
        """Move for the computer's players until it is a person's turn."""
        host, steps = self, list(earlier)
        for _ in range(LONGEST_ROUND):
            table, turn = host.table, host.table.options.turn
            if turn is None or turn in host.people:
                return host, steps
            # A habit draws on the table's own chance, which is saved, so that no restart changes it.
            chance = Chance(table.key, table.used)
            move = coach.next_move(table, "demo", chance, turn).move
            host = host._replace(table=table._replace(used=chance.used))
            host, made = host._booking(move, host.table.after(move))
            steps += made
        raise GameFault(self.table.game, ValueError("its own players never give a person a turn"))

    def _booking(self, move: Move, moved: TableAndEvents) -> HostAndSteps:
        """Move the wallets by a move's events, or refuse it."""
        (after, events), wallets = moved, self.wallets
        step = Step(self.table, move, events, after)
        for event in events:
            if type(event) is Placed or type(event) is Settled or type(event) is Lifted:
                purse = event.stake.purse
                if purse in wallets:
                    held, cents = self.wallets[purse], wallets[purse] + purse_change(event, purse)
                    if cents < 0:
                        raise self.policy.shortfall(held, held - cents)
                    wallets = {**wallets, purse: cents}
                elif purse not in after.position.purses and purse not in self.table.position.purses:
                    raise GameFault(after.game, ValueError(f"nobody has a purse called {purse!r}"))
            elif type(event) is Funded and event.purse in wallets:
                raise GameFault(after.game, ValueError(f"it cannot set the money of {event.purse!r}"))
        if after.expected and not step.ends_round and step.decides_own_bet:
            after = after._replace(expected=0.0)  # It goes into the history with this step, and only once.
        return TableHost(after, wallets, self.policy, self.people), [step]

    # What a client's keys stand for

    def meant_by(self, move: Move) -> list[Move]:
        """The moves that `ENTER` or `REBET` stands for now. Any other move stands for itself."""
        player = move.actor
        if move == REBET:
            if not (again := self._last_bets(player)):
                raise Refusal("There is no earlier bet to repeat.")
            return again
        if move != ENTER:
            return [move]
        offer = self.options(player).offers[0]
        if offer.deliberate:
            raise Refusal(f"Enter does nothing here, since a mistake could cost you: choose '{offer.verb}'.")
        if again := self._bets_before_enter(player):
            return [*again, Move(offer.verb, " ".join(it.default for it in offer.blanks).strip()).by(player)]
        return [self.completed(Move(offer.verb).by(player))]

    def completed(self, move: Move) -> Move:
        """A typed move with the blanks that it leaves out filled in, unless it will do as it is."""
        offer = next((it for it in self.options(move.actor).offers if it.verb == move.verb), None)
        left_out = offer.blanks[len(move.text.split()) :] if offer else ()
        if not left_out or any(blank.required for blank in left_out) or (move.text and self._takes(move)):
            return move
        text = " ".join([move.text, *(blank.default for blank in left_out)]).strip()
        return filled if self._takes(filled := Move(move.verb, text).by(move.actor)) else move

    def _takes(self, move: Move) -> bool:
        try:
            self.table.after(move, self.options(move.actor))
        except Refusal:
            return False
        return True

    def _last_bets(self, player: str) -> list[Move]:
        table = self.table
        return [
            it.by(player) for it in repeats.moves(table.decided, self.options(player), table.position.stakes)
        ]

    def _bets_before_enter(self, player: str) -> list[Move]:
        repeating = self.policy.enter_repeats_bets and self.options(player).offers[0].needs_bet
        return self._last_bets(player) if repeating and not self.table.view_for(player).own_stakes else []

    # What a client is sent

    def options(self, player: str) -> Options:
        return self.policy.options(self, player)

    def money_of(self, player: str) -> int:
        """What a player has left to stake, whether they brought it or it is a purse of the table's."""
        return self.wallets[player] if player in self.wallets else self.table.position.purses.get(player, 0)

    def snapshot(self, player: str = POT, net: int = 0) -> Snapshot:
        """The table as this player may see it. `net` is passed on, from whoever keeps their account."""
        table, game = self.table, self.table.game
        view, options = table.view_for(player), self.options(player)
        terms = [offer.terms for offer in open_offers(view, options) if offer.terms]
        return Snapshot(
            GameInfo(game.id, game.name, game.felt, game.first_bet, game.reversal),
            view,
            addressed(options, player),
            addressed(_lines(game, lambda: [*game.describe(view), *terms]), player),
            addressed(_lines(game, lambda: [*game.recite(view), *terms]), player),
            self.money_of(player),
            net,
            tuple([slip for slip in table.slips if slip.stakes[0].purse == options.purse]),
            bool(self._last_bets(player)),
            self._enter_stakes(player, options),
        )

    def _enter_stakes(self, player: str, options: Options) -> tuple[Stake, ...]:
        offer, table, placed = options.offers[0], self.table, list[Stake]()
        if (
            offer.verb in self.policy.verbs
            or offer.closed
            or offer.deliberate
            or (offer.blanks and not offer.needs_bet)
        ):
            return ()
        with suppress(Refusal):
            for move in self._bets_before_enter(player):
                table, _ = table.after(move)
                placed = list(table.view_for(player).own_stakes)
            if not offer.needs_bet:
                events = table.after(Move(offer.verb).by(player), options)[1]
                # What is staked any later would give away how the round comes out.
                before_cards = takewhile(lambda event: not deals([event]), events)
                placed = [it.stake for it in before_cards if type(it) is Placed and it.stake.purse == player]
        return tuple(placed)


def _lines(game: AnyGame, describe: Callable[[], Sequence[object]]) -> tuple[str, ...]:
    """The move is already made, so a fault in the game's words must not make it look refused."""
    with suppress(Refusal), guarded(game):
        return tuple([line if isinstance(line, str) else str(line) for line in describe()])
    return ()
