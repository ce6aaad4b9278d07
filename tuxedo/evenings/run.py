"""An evening in play, as immutable data. `Run.after` makes a move, quickly: it never reckons a chance."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.host import TableHost, told
from tuxedo.engine.table_state import TableState, deals
from tuxedo.evenings import company, dealing
from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.moment import Decision, Moment
from tuxedo.evenings.policy import COURSE_OVER, END, OVER, PASS, EveningPolicy, only
from tuxedo.kit import POT, Message, Move, Refusal, Settled, Stake, money
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Event, Finished, Lifted, Placed


class Run(NamedTuple):
    key: str
    """What every shuffle comes from."""
    moment: Moment
    host: TableHost
    """The course's table, with the player's purse as the pot and the regulars betting behind."""
    regulars: tuple[Regular, ...]
    left: TableHost | None = None
    """The table of the course that the last move ended, if another follows."""
    openings: tuple[Moment, ...] = ()
    """How each round began, and how the last ended."""
    decisions: tuple[Decision, ...] = ()
    moves: tuple[Move, ...] = ()
    pending: tuple[Move, ...] = ()
    """What would put the bet down again, however many moves it took."""
    top_cards: tuple[str, ...] = ()
    """From `--deal`."""

    @staticmethod
    def begin(evening: Evening, key: str, top_cards: Sequence[str] = ()) -> "Run":
        regulars = company.arrive(evening)
        host = company.seat(regulars, _opening_table(evening, 0, key, evening.purse, top_cards))
        run = Run(key, _moment(evening, 0, host, None, 0), host, regulars, top_cards=tuple(top_cards))
        run = run._reaching(host, 0)
        return run._replace(openings=(run.moment,))

    @property
    def evening(self) -> Evening:
        return self.moment.evening

    def staked(self) -> int:
        return self.host.table.staked()

    def snapshot(self, just_played: bool = False) -> Snapshot:
        """With `just_played`, the table at which the last move was made, even if its course is over."""
        host = (just_played and self.left) or self.host
        shown = host.snapshot(POT, self.moment.purse - self.evening.purse)
        return shown._replace(over=host is self.left or self.moment.over)

    def following(self, moves: Iterable[Move]) -> "Run":
        run = self
        for move in moves:
            run = run.after(move)[0]
        return run

    def back_at(self, moment: Moment) -> "Run":
        return self.begin(self.evening, self.key, self.top_cards).following(self.moves[: moment.moves])

    def after(self, move: Move) -> tuple["Run", list[Event]]:
        """Make a move, or raise `Refusal`."""
        moment, down = self.moment, self.host.table.view.own_stakes
        if moment.over:
            raise Refusal(OVER)
        if move == Move(PASS) and moment.betting:
            return self._sitting_out()
        if self.is_ended_by(move):
            return self._ending_early(), []
        host, taken_back = self.host.returning(down if self._is_another_bet(move) else ())
        host, steps = host.play(move, aside=f"aside/{len(self.moves)}")
        events = told([*taken_back, *steps], POT)
        placed = [event.stake for event in events if type(event) is Placed]
        if not (deals(events) or moment.stake) and (placed or host.table.view.own_stakes != down):
            return self._with_bet(move, host), events
        if move.verb in ("bet", "remove"):
            return self._replace(left=None), events

        run = self._replace(moves=(*self.moves, *self.pending, move), pending=())
        if moment.stake:
            return run._dealt(host, events, moment.stake, Decision(moment, None, move.verb))
        stake = next(iter([*down, *placed]), None)
        if stake and not down:
            self._check_ticket(stake)
        if deals(events) and (stake or Finished in map(type, events)):
            return run._dealt(host, events, stake, Decision(moment, stake, "" if stake else PASS))
        return run._reaching(host, moment.round), events

    def is_ended_by(self, move: Move) -> bool:
        """A game's own verb comes first. `Attempt` checks that ending is allowed, which needs the solver."""
        return move == Move(END) and all(offer.verb != END for offer in self.moment.options.offers)

    def _ending_early(self) -> "Run":
        host, _ = self.host.returning(self.host.table.position.stakes)
        moves = *self.moves, Move(END)
        now = replace(_moment(self.evening, self.moment.round, host, None, len(moves)), ended=True)
        host = host._replace(policy=EveningPolicy(now, now.course, OVER))
        regulars = tuple(regular._replace(stake=None) for regular in self.regulars)
        return self._replace(
            moment=now, host=host, regulars=regulars, left=None, moves=moves, pending=()
        )._closed()

    def _closed(self) -> Self:
        """The moment in hand is the last. It replaces the opening of a round that will not be played."""
        earlier = [it for it in self.openings if it.round < self.moment.round or not it.round]
        return self._replace(openings=(*earlier, self.moment))

    def _is_another_bet(self, move: Move) -> bool:
        """Whether one of the game's own moves places a bet, which must then take the place of any other."""
        if move.verb in ("bet", "remove") or self.moment.stake or not self.staked():
            return False
        events = self.host.table.after(move, self.host.options(POT))[1]
        return Placed in map(type, events) and not deals(events)

    def _with_bet(self, move: Move, host: TableHost) -> "Run":
        pending = [Move("remove", "all")] if self.moment.view.own_stakes else []
        host, _ = host.returning(host.table.view.own_stakes[:-1])
        for stake in host.table.view.own_stakes:
            self._check_ticket(stake)
            if stake.cents % (chip := self.evening.chip):
                raise Refusal(
                    f"Bets go up in steps of {money(chip)}, so you cannot bet {money(stake.cents)}."
                )
            by_hand = Move.bet(stake.spot, stake.cents // DOLLAR, stake.copper)
            pending.append(by_hand if move.verb == "bet" else move)
        return self._replace(host=host, left=None, pending=tuple(pending))

    def _check_ticket(self, stake: Stake) -> None:
        """What holds of every stake, even one at a fixed price. The cheapest is always within the limit."""
        limit, course = self.moment.limit, self.moment.course
        if not course.allows(stake.spot):
            raise Refusal(only(course))
        if stake.cents > max(limit, course.least):
            raise Refusal(f"The limit this {self.evening.noun} is {money(limit)}.")

    def _sitting_out(self) -> tuple["Run", list[Event]]:
        host, taken_back = self.host.returning(self.host.table.view.own_stakes)
        host, events = dealing.sit_out(host)
        events = [event for event in events if not isinstance(event, Placed | Lifted | Settled)]
        run = self._replace(moves=(*self.moves, Move(PASS)), pending=())
        return run._dealt(host, told(taken_back, POT) + events, None, Decision(self.moment, None, PASS))

    def _dealt(
        self, host: TableHost, events: list[Event], stake: Stake | None, decision: Decision
    ) -> tuple["Run", list[Event]]:
        """Go on from cards that were dealt to `stake`, or to nobody."""
        finished, before = self.moment.round, self.host.table
        run = self._replace(decisions=(*self.decisions, decision))
        if Finished not in map(type, events):
            return run._reaching(host, finished, stake), events

        # No bet rides in an evening, and Rebet offers the last one whether or not it was decided.
        events = _as_told(events, stake, host.table.view.own_stakes)
        host, _ = host.returning(host.table.position.stakes)
        own = tuple(slip for slip in before.slips if stake and slip.stakes[0].purse == POT)
        again = own or tuple(slip for slip in before.decided if slip.stakes[0].purse == POT)
        host = host._replace(table=host.table._replace(decided=again))
        regulars = company.after_round(self.regulars, host, self.evening, f"{self.key}/talk/{finished}")
        run = run._replace(regulars=regulars)._reaching(host, finished + 1)
        return run._replace(openings=(*self.openings, run.moment)), events

    def _reaching(self, host: TableHost, finished: int, stake: Stake | None = None) -> "Run":
        """Move on to a new moment, and to the next table if a course has ended."""
        evening, regulars, course, left = self.evening, self.regulars, self.moment.course, None
        moment = _moment(evening, finished, host, stake, len(self.moves))
        index = evening.course_at(finished)
        if index != evening.course_at(self.moment.round) and not moment.over:
            left = host._replace(policy=EveningPolicy(moment, course, COURSE_OVER))
            host = company.seat(regulars, _opening_table(evening, index, self.key, moment.purse))
            moment = _moment(evening, finished, host, None, len(self.moves))
            course = moment.course
        host = host._replace(policy=EveningPolicy(moment, course, OVER if moment.over else ""))
        if moment.betting and not any(regular.stake for regular in regulars):
            regulars, host = company.bet(regulars, host, moment, f"{self.key}/company/{finished}")
        return self._replace(moment=moment, host=host, left=left, regulars=regulars)


def _moment(evening: Evening, finished: int, host: TableHost, stake: Stake | None, moves: int) -> Moment:
    table = host.table
    return Moment(
        evening, finished, host.wallets[POT] + table.staked(), table.view, table.options, stake, moves
    )


def _opening_table(
    evening: Evening, index: int, key: str, purse: int, top_cards: Sequence[str] = ()
) -> TableHost:
    """A seed deals a table's first course the cards that it deals there on the floor."""
    course, name = evening.courses[index], evening.tables[index]
    visit = evening.tables[:index].count(name)
    own_key = f"{key}/{name}/{visit}" if visit else f"{key}/{name}"
    table = TableState.new(course.listing, course.rules, own_key, top_cards)
    for _ in range(course.skip):
        table = dealing.skipped(table)
    return TableHost.open(table, purse)


def _as_told(events: list[Event], stake: Stake | None, undecided: Sequence[Stake]) -> list[Event]:
    """A round's last events as the player sees them: an undecided bet comes back, and a pass is named."""
    at, ending = next((at, event) for at, event in enumerate(events) if type(event) is Finished)
    if not stake:
        ending = ending._replace(reason=Message("{}, and you sat it out", ending.reason))
    return [
        *events[:at],
        *(Settled(riding, 0, "undecided") for riding in undecided),
        ending,
        *events[at + 1 :],
    ]
