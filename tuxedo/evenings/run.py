"""An evening in play, as immutable data. `Run.after` makes a move, quickly: it never reckons a chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from tuxedo.engine.books import pot_change
from tuxedo.engine.repeats import plain_slips
from tuxedo.engine.seat import Seat
from tuxedo.evenings import company, dealing, offers
from tuxedo.evenings.company import Regular
from tuxedo.evenings.dealing import Deal
from tuxedo.evenings.evening import Course, Evening
from tuxedo.evenings.offers import PASS
from tuxedo.kit import Move, Offer, Refusal, Settled, Stake, money
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Event, Finished, Lifted


@dataclass(frozen=True, eq=False)
class Moment:
    """A point at which the chance can be asked. Placing a bet leaves it as it is, so it keys a cache."""

    evening: Evening
    round: int
    """How many rounds are finished."""
    purse: int
    """With any stake that is down."""
    table: Seat
    """The game's own seat."""
    stake: Stake | None
    """The bet, once cards have been dealt to it."""
    moves: int
    """How many of the run's moves led here."""

    @property
    def course(self) -> Course:
        return self.evening.courses[self.evening.course_at(self.round)]

    @property
    def won(self) -> bool:
        return self.purse >= self.evening.target

    @property
    def over(self) -> bool:
        ahead = self.evening.ahead(self.round)
        return self.won or all(self.purse < course.least for course in ahead)

    @property
    def betting(self) -> bool:
        """The player must now bet or pass."""
        return not (self.over or self.stake or self.table.options.locked)


class Decision(NamedTuple):
    """A bet; or with no stake, a pass or a way to play on."""

    moment: Moment
    stake: Stake | None
    verb: str = ""


class Run(NamedTuple):
    key: str
    """What every shuffle comes from."""
    moment: Moment
    seat: Seat
    """The table with any bet down, and the options that the evening leaves."""
    last_seat: Seat
    """As the last move left it. It differs from `seat` only when that move ended a course."""
    regulars: tuple[Regular, ...]
    openings: tuple[Moment, ...] = ()
    """How each round began, and how the last ended."""
    decisions: tuple[Decision, ...] = ()
    moves: tuple[Move, ...] = ()
    pending: tuple[Move, ...] = ()
    """What would put the bet down again, however many moves it took."""
    round_so_far: tuple[Seat, Deal] | None = None
    """The table as betting closed, and what has been dealt since."""
    top_cards: tuple[str, ...] = ()
    """From `--deal`."""

    @staticmethod
    def begin(evening: Evening, key: str, top_cards: Sequence[str] = ()) -> "Run":
        table = _opening_table(evening, 0, key, top_cards)
        run = Run(key, Moment(evening, 0, 0, table, None, 0), table, table, company.arrive(evening))
        run = run._replace(top_cards=tuple(top_cards))._reaching(table, 0, evening.purse)
        return run._replace(openings=(run.moment,))

    @property
    def evening(self) -> Evening:
        return self.moment.evening

    @property
    def in_hand(self) -> int:
        return self.moment.purse - self.seat.staked()

    def following(self, moves: Iterable[Move]) -> "Run":
        run = self
        for move in moves:
            run = run.after(move)[0]
        return run

    def back_at(self, moment: Moment) -> "Run":
        return Run.begin(self.evening, self.key, self.top_cards).following(self.moves[: moment.moves])

    def after(self, move: Move) -> tuple["Run", list[Event]]:
        """Make a move, or raise `Refusal`."""
        moment, seat = self.moment, self.seat
        if moment.over:
            raise Refusal(offers.OVER)
        if move == Move(PASS) and moment.betting:
            return self._sitting_out()
        deal = dealing.step(seat, move, f"aside/{len(self.moves)}")
        if not (deal.moves or moment.stake) and (deal.placed or deal.seat.view.stakes != seat.view.stakes):
            return self._with_bet(move, deal)
        if move.verb in ("bet", "remove"):
            return self._replace(last_seat=seat), deal.events

        self._check_means(deal.events)
        run = self._replace(moves=(*self.moves, *self.pending, move), pending=())
        if moment.stake:
            return run._dealt(deal, moment.stake, Decision(moment, None, move.verb))
        stake = next(iter([*seat.view.stakes, *deal.placed]), None)
        if stake and not seat.view.stakes:
            self._check_ticket(stake)
        if deal.moves and (stake or deal.finished):
            return run._dealt(deal, stake, Decision(moment, stake, "" if stake else PASS))
        return run._reaching(deal.seat, moment.round, moment.purse), deal.events

    def _with_bet(self, move: Move, deal: Deal) -> tuple["Run", list[Event]]:
        """A new bet takes the place of any other."""
        stakes = deal.seat.view.stakes
        kept, lifted = stakes[-1:], [Lifted(stake) for stake in stakes[:-1]]
        pending = [Move("remove", "all")] if self.moment.table.view.stakes else []
        for stake in kept:
            self._check_bet(stake)
            by_hand = Move.bet(stake.spot, stake.cents // DOLLAR, stake.copper)
            pending.append(by_hand if move.verb == "bet" else move)
        seat = dealing.with_stakes(deal.seat, *kept)._replace(slips=deal.seat.slips[-1:] if kept else ())
        seat = self._narrowed(seat, self.moment)
        return self._replace(seat=seat, last_seat=seat, pending=tuple(pending)), [*lifted, *deal.events]

    def _check_ticket(self, stake: Stake) -> None:
        """What holds of every stake, even one at a fixed price. The cheapest is always within the limit."""
        evening, course = self.evening, self.moment.course
        if not course.allows(stake.spot):
            raise Refusal(offers.only(course))
        if stake.cents > max(evening.limit, course.least):
            raise Refusal(f"The limit this evening is {money(evening.limit)}.")

    def _check_bet(self, stake: Stake) -> None:
        evening = self.evening
        self._check_ticket(stake)
        if stake.cents % evening.chip:
            raise Refusal(f"Stakes go in chips of {money(evening.chip)}, and {money(stake.cents)} does not.")
        if stake.cents > self.moment.purse:
            raise Refusal(f"The purse holds only {money(self.moment.purse)}, and an evening has no cashier.")

    def _check_means(self, events: Sequence[Event]) -> None:
        if (short := min(accumulate(map(pot_change, events), initial=self.in_hand))) < 0:
            raise Refusal(f"That takes {money(-short)} more than the purse holds.")

    def _sitting_out(self) -> tuple["Run", list[Event]]:
        deal = dealing.deal_out(dealing.with_stakes(self.moment.table))
        run = self._replace(moves=(*self.moves, Move(PASS)), pending=())
        run, events = run._dealt(deal, None, Decision(self.moment, None, PASS))
        return run, [*map(Lifted, self.seat.view.stakes), *events]

    def _dealt(self, deal: Deal, stake: Stake | None, decision: Decision) -> tuple["Run", list[Event]]:
        """Go on from cards that were dealt to `stake`, or to nobody."""
        moment, evening = self.moment, self.evening
        start, earlier = self.round_so_far or (dealing.with_stakes(moment.table), Deal(deal.seat, [], ()))
        whole = Deal(deal.seat, earlier.events + deal.events, earlier.moves + deal.moves)
        run = self._replace(decisions=(*self.decisions, decision))
        purse = moment.purse + (whole.gain() - earlier.gain() if stake else 0)
        if not deal.finished:
            run = run._replace(round_so_far=(start, whole))
            return run._reaching(deal.seat, moment.round, purse, stake), deal.events

        regulars = company.settle(self.regulars, start, whole, evening, f"{self.key}/talk/{moment.round}")
        again = (self.seat.slips or plain_slips([stake])) if stake and start.open_spots() else start.decided
        table = dealing.with_stakes(deal.seat)._replace(decided=again)
        run = run._replace(regulars=tuple(regulars), round_so_far=None)
        run = run._reaching(table, moment.round + 1, purse)
        return run._replace(openings=(*self.openings, run.moment)), _as_told(deal, stake)

    def _reaching(self, table: Seat, finished: int, purse: int, stake: Stake | None = None) -> "Run":
        """Move on to a new moment, and to the next table if a course has ended."""
        evening, before = self.evening, self.moment
        own = dealing.with_stakes(table, *table.view.stakes)._replace(slips=table.slips)
        moment = Moment(evening, finished, purse, own, stake, len(self.moves))
        index, left = evening.course_at(finished), None
        if index != evening.course_at(before.round) and not moment.over:
            options = offers.narrowed(own, evening, before.course, may_pass=False)
            left = own._replace(options=offers.closed(options, offers.COURSE_OVER))
            own = _opening_table(evening, index, self.key)
            moment = Moment(evening, finished, purse, own, None, len(self.moves))

        regulars = self.regulars
        if moment.betting:
            key = f"{self.key}/company/{finished}"
            regulars = tuple(company.bet(regulars, own, evening, moment.course, key))
        seat = self._narrowed(own, moment)
        return self._replace(moment=moment, seat=seat, last_seat=left or seat, regulars=regulars)

    def _narrowed(self, seat: Seat, moment: Moment) -> Seat:
        course = self.moment.course if moment.over else moment.course
        options = offers.narrowed(seat, self.evening, course, moment.betting)
        if moment.over:
            options = offers.closed(options)
        elif moment.stake:
            in_hand = moment.purse - seat.staked()
            options = options._replace(offers=tuple(_if_covered(it, seat, in_hand) for it in options.offers))
        return seat._replace(options=options)


def _opening_table(evening: Evening, index: int, key: str, top_cards: Sequence[str] = ()) -> Seat:
    """A seed deals a table's first course the cards that it deals there on the floor."""
    course, table = evening.courses[index], evening.tables[index]
    visit = evening.tables[:index].count(table)
    seat = Seat.new(course.listing, course.rules, f"{key}/{table}{f'/{visit}' if visit else ''}", top_cards)
    for _ in range(course.skip):
        seat = dealing.with_stakes(dealing.deal_out(seat).seat)
    return seat._replace(decided=())


def _if_covered(offer: Offer, seat: Seat, in_hand: int) -> Offer:
    """Close a way to play on that would raise the stake by more than is left."""
    if offer.closed or offer.blanks:
        return offer
    changes = map(pot_change, seat.after(Move(offer.verb))[1])
    covered = min(accumulate(changes, initial=in_hand)) >= 0
    return offer if covered else offer._replace(closed="The purse cannot cover that.")


def _as_told(deal: Deal, stake: Stake | None) -> list[Event]:
    """A round's last events as the player sees them: an undecided bet comes back, and a pass has no money."""
    events = list(deal.events) if stake else dealing.without_money(deal.events)
    at, ending = next((at, event) for at, event in enumerate(events) if type(event) is Finished)
    if stake:
        events[at:at] = [Settled(riding, 0, "undecided") for riding in deal.seat.view.stakes]
    else:
        events[at] = ending._replace(reason=f"{ending.reason}, and you sat it out")
    return events
