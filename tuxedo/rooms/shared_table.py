"""The table that a room's guests share: who is at it, who is ready, and what each may be told.

Every field is immutable and is replaced, never changed, so `Room.transaction` can put an earlier one back.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tuxedo.client.snapshot import AnyView, Snapshot
from tuxedo.engine.catalog import Listing
from tuxedo.engine.host import Step, TableHost, told
from tuxedo.engine.table_state import TableState, deals
from tuxedo.kit import AUDIENCE, POT, Capital, HouseRules, Message, Move, Refusal, Who, Whose, listed
from tuxedo.kit.events import Event, Recorded, Said
from tuxedo.rooms import regulars, seating, secrecy
from tuxedo.rooms.overview import Overview, Phase, Player
from tuxedo.rooms.policy import Circumstances, RoomPolicy
from tuxedo.rooms.tournament import Tournament
from tuxedo.session.undo_and_export import UndoAndExport

MOST_GUESTS = 40


class Account(NamedTuple):
    colour: int
    net: int = 0
    rounds: int = 0
    """Those in which a bet of theirs was decided."""


class Earlier(NamedTuple):
    """The table as it was before one of its leader's moves."""

    verb: str
    host: TableHost
    accounts: Mapping[str, Account]
    played: int


def free_colour(accounts: Mapping[str, Account]) -> int:
    return min(set(range(len(accounts) + 1)) - {account.colour for account in accounts.values()})


def new_host(listing: Listing, rules: HouseRules, key: str, top_cards: Sequence[str] = ()) -> TableHost:
    """A fresh table with nobody at it, except the room's host at a game that must be led."""
    host = TableHost.open(TableState.new(listing, rules, key, top_cards, for_room=True), pot=0)
    return host if listing.game.led else host.leave(POT)


@dataclass
class SharedTable:
    host: TableHost
    purse: int
    """In cents, what a guest starts with."""
    desk: UndoAndExport
    tournament: Tournament | None = None
    accounts: Mapping[str, Account] = field(default_factory=dict)
    """The guests in the order in which they came, and any regulars."""
    queue: tuple[str, ...] = ()
    """The guests in the order in which they get a seat, if there are too few."""
    ready: frozenset[str] = frozenset()
    stamp: int = 0
    played: int = 0
    clock: int = 0
    game: int = 0
    """Counts the times that every purse began afresh, so that each game's results are kept apart."""
    present: frozenset[str] = frozenset()
    """The guests who are connected. It is not saved."""
    steps: tuple[Step, ...] = ()
    """What has happened, and has yet to be told to everybody. It is not saved."""
    earlier: tuple[Earlier, ...] = ()
    """What the leader can undo, the latest last. It is not saved."""

    # Guests

    @property
    def most_guests(self) -> int:
        game = self.host.table.game
        return game.seats - 1 if game.led else MOST_GUESTS

    @property
    def names_in_use(self) -> list[str]:
        return [*self.accounts, *self.host.table.position.players, *regulars.HABITS]

    @property
    def free_characters(self) -> list[str]:
        """Those that a game's leader has seated, which a guest may take over."""
        return [name for name in self.host.table.position.purses if self.is_led and name not in self.accounts]

    def admit(self, name: str) -> None:
        free = self.free_characters
        if free and name not in free and len(free) + len(self.accounts) >= self.most_guests:
            raise Refusal(f"Every seat has a character. To play one, give its name: {listed(free)}.")
        if not (self.host.table.options.mid_round or seating.is_full(self.host)):
            self.host.join(name, self.purse)  # The game may have a reason of its own to refuse them.
        self.accounts = {**self.accounts, name: Account(free_colour(self.accounts))}
        self.queue += (name,)
        purses = self.host.table.position.purses
        if name not in purses and not (self.is_led and purses):
            self.host = self.host._replace(wallets={**self.host.wallets, name: self.purse})
        self.say(Message("{}", Capital(Who(name, "join"))), besides=name)
        self.reseat()

    def remove(self, name: str) -> None:
        self.accounts = {other: it for other, it in self.accounts.items() if other != name}
        self.queue = tuple(other for other in self.queue if other != name)
        self.ready, self.present = self.ready - {name}, self.present - {name}
        self.tournament = self.tournament and self.tournament.without(name)
        self.say(f"{name} has left the room")

    def reseat(self) -> None:
        wanted = self.queue
        if self.tournament:
            wanted = self.tournament.entrants if self.phase == "playing" else ()
        host = seating.reseated(self.host, wanted, self.present)
        kept = {name: it for name, it in host.wallets.items() if name in (*self.accounts, *host.people)}
        if host is not self.host or kept != host.wallets:
            self.host = host._replace(wallets=kept)

    # What is said

    def say(self, headline: str, detail: str = "", besides: str | None = None) -> None:
        """Have the croupier tell everybody something, or everybody but one."""
        said = Said(headline, detail)
        self.tell(said if besides is None else secrecy.kept_from(besides, said))

    def tell(self, *events: Recorded) -> None:
        table = self.host.table
        self.steps += (Step(table, Move("remove"), list(events), table),)

    # What is so

    @property
    def phase(self) -> Phase:
        return self.tournament.phase if self.tournament else "open"

    @property
    def is_led(self) -> bool:
        """Whether the room's host runs the game, as a game master does."""
        return self.host.table.game.led

    @property
    def is_secret(self) -> bool:
        """Whether bets are hidden just now."""
        hides = self.tournament and self.tournament.secret and self.phase == "playing"
        return bool(hides and not self.host.table.options.locked)

    @property
    def is_private(self) -> bool:
        """Whether a seat is shown things that the others may not see."""
        hides_bets = self.tournament and self.tournament.secret and self.phase == "playing"
        return bool(hides_bets or self.is_led or self.host.table.game.private)

    @property
    def to_bet(self) -> str | None:
        """Where bets are made in turn, who is next."""
        return next((it for it in self._betting_order() if it not in self.ready), None)

    @property
    def seconds_allowed(self) -> int:
        """How long the table waits for what it is waiting for now, or 0 for no limit.

        The host's clock starts at the first bet, so that a table that is left alone deals nothing.
        """
        options = self.host.table.options
        if self.is_led and options.mid_round:
            return next((offer.timer for offer in options.offers if offer.waits), 0)
        staked = {stake.purse for stake in self.host.table.position.stakes}
        begun = self.ready or staked & self.present or options.turn is not None or self.to_bet is not None
        return self.clock if self.present and self.phase in ("open", "playing") and begun else 0

    def stamp_for(self, name: str) -> int:
        return self.stamp

    def holding(self, name: str) -> int:
        """A player's money, in hand and on the table."""
        return self.host.money_of(name) + self.host.table.staked(name)

    def snapshot(self, viewer: str) -> Snapshot:
        host, account = self.host_for(viewer), self.accounts.get(viewer)
        shown = secrecy.without_others_bets(host, viewer) if self.is_secret else host
        return secrecy.with_notes(shown.snapshot(viewer, account.net if account else 0), shown.table)

    @property
    def public_view(self) -> AnyView:
        """The shared screen's, without the cost of its options and its words."""
        host = secrecy.without_others_bets(self.host, AUDIENCE) if self.is_secret else self.host
        return host.table.view_for(AUDIENCE)

    @property
    def has_dealt(self) -> bool:
        return any(deals(step.events) for step in self.steps)

    def told(self, viewer: str, skipping: Container[int] = ()) -> list[Event]:
        """One viewer's version of `steps`, without those at these indices."""
        return told([step for at, step in enumerate(self.steps) if at not in skipping], viewer)

    def overview(self) -> Overview:
        host, tournament, secret = self.host, self.tournament, self.is_secret
        characters = self.free_characters
        accounts = {**self.accounts, **dict.fromkeys(characters, Account(0))}
        seats = list(host.table.position.purses) if self.is_led else []
        staked = dict.fromkeys(accounts, 0)
        for stake in host.table.position.stakes:
            staked[stake.purse] = staked.get(stake.purse, 0) + stake.cents
        holdings = {name: host.money_of(name) + staked[name] for name in accounts}
        rivals = tournament.entrants if tournament and tournament.entrants else tuple(self.accounts)
        ranked = sorted((holdings[name] for name in rivals), reverse=True)
        players = [
            Player(
                name,
                seats.index(name) if name in seats else account.colour,
                holdings[name] - (0 if secret else staked[name]),
                0 if secret else staked[name],
                account.net,
                ranked.index(holdings[name]) + 1 if name in rivals else 0,
                name in self.ready,
                name in self.present or name in regulars.HABITS or name in characters,
                name in host.people or name in characters,
                name in regulars.HABITS or name in characters,
            )
            for name, account in accounts.items()
        ]
        turn = host.table.options.turn if self.phase in ("open", "playing") else None
        return Overview(
            self.phase,
            self.stamp,
            self.played,
            tournament.rounds if tournament else 0,
            tuple(players),
            self.to_bet if turn is None else turn,
            secret,
            self.clock,
            bool(tournament and tournament.with_regulars),
            self.is_led,
            host.table.options.unit,
            self.is_private,
        )

    def host_for(self, player: str) -> TableHost:
        to_bet, why = self.to_bet, ""
        if self.phase == "gathering":
            why = "The tournament has not begun: the host starts it when everybody is here."
        elif self.phase == "podium":
            why = "The tournament is over."
        elif player not in self.host.people and not (self.is_led and player == AUDIENCE):
            why = self._why_no_seat(player)
        elif to_bet not in (None, player):
            why = Message("It is {} turn to bet.", Whose(str(to_bet)))
        rematch = self.phase == "podium" and player in self.accounts
        guest = Circumstances(why, player in self.ready, to_bet == player, rematch, self.is_led)
        return self.host._replace(policy=RoomPolicy(guest))

    def _why_no_seat(self, player: str) -> str:
        if player not in self.accounts:
            return "The host's link has no seat. To bet, join by the guests' link as well."
        if self.tournament:
            return "This tournament began without you, so you play in the next."
        if seating.is_full(self.host):
            return f"All {self.host.table.game.seats} seats are taken, and you are waiting your turn for one."
        return "You get a seat as soon as this round is over."

    def _betting_order(self) -> Sequence[str]:
        options, tournament = self.host.table.options, self.tournament
        if not tournament or self.phase != "playing" or tournament.secret:
            return ()
        return () if options.locked or options.turn is not None else tournament.order(self.played)
