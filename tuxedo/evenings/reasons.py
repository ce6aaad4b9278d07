"""Says why one play is better than another, from the position alone. Slow, like all judging."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tuxedo.engine.prospects import expected_gain
from tuxedo.evenings import judging
from tuxedo.evenings.evening import Course
from tuxedo.evenings.judging import Play
from tuxedo.evenings.run import Moment
from tuxedo.kit import Choice, Outcome, money

_FAIR = 1e-9


class Terms(NamedTuple):
    """A choice in the figures that a player thinks in, per unit staked."""

    wins: float
    loses: float
    pays: float
    """The likeliest win."""
    risks: float
    """The likeliest loss."""
    edge: float

    @staticmethod
    def of(choice: Choice) -> "Terms":
        ends = sorted(_ends(choice.outcomes))
        wins, losses = [end for end in ends if end.gain > 0], [end for end in ends if end.gain < 0]
        return Terms(
            sum(end.chance for end in wins),
            sum(end.chance for end in losses),
            wins[-1].gain if wins else 0.0,
            -losses[-1].gain if losses else 0.0,
            expected_gain(choice.outcomes),
        )

    @property
    def price(self) -> str:
        if abs(self.edge) < _FAIR:
            return "is a fair bet"
        return f"{'gains' if self.edge > 0 else 'loses'} {money(round(abs(self.edge) * 100_00))} in $100"


def reason(moment: Moment, worse: Play, better: Play) -> str:
    if better.choice is None:
        assert worse.choice
        return _should_pass(moment, worse.choice)
    if worse.choice is None:
        return _should_bet(moment, better.choice)
    if moment.stake:
        return _way_to_play(worse.choice, better.choice)
    same_bet = max(play.worth for play in judging.appraise(moment).plays if play.choice == worse.choice)
    in_size, in_kind = same_bet - worse.worth, better.worth - same_bet
    pays_alike = abs(Terms.of(worse.choice).pays - Terms.of(better.choice).pays) < 0.5
    if worse.cents == better.cents or not pays_alike or in_kind > in_size:
        return _other_bet(moment, worse.choice, better.choice, better.cents, in_size > in_kind)
    if worse.cents < better.cents:
        return _too_small(moment, worse.cents, better.cents, Terms.of(better.choice))
    return _too_large(moment, worse.cents, better.cents, Terms.of(better.choice))


def at_stake(moment: Moment, play: Play) -> str:
    """What a win and a loss would do to the chance."""
    if play.choice is None or moment.stake:
        return ""
    won, lost = _swing(moment, play.cents, Terms.of(play.choice))
    if_won = "reaches the target" if won == 1 else f"makes the chance {won:.0%}"
    return f"With {play.words}, a win {if_won} and a loss leaves {lost:.0%}."


def _should_pass(moment: Moment, bet: Choice) -> str:
    terms, later = Terms.of(bet), moment.evening.ahead(moment.round + 1)
    subject = f"{_name(bet)} wins {_share(terms.wins)} of the time here and {terms.price}"
    hope = max(later, key=_best_edge, default=None)
    if hope is None or _best_edge(hope) <= terms.edge + _FAIR:
        return f"{subject}. There are rounds to spare, so the purse need not be risked on this one."
    if hope.listing == moment.course.listing and hope.spots == moment.course.spots:
        return f"{subject}. With {_rounds(hope.rounds)} to come here, there is time to wait for better."
    return f"{subject}. Keep the purse for the {_rounds(hope.rounds)} of {hope.name}, on better terms."


def _should_bet(moment: Moment, bet: Choice) -> str:
    terms = Terms.of(bet)
    if terms.edge > _FAIR:
        favour = f"wins {_share(terms.wins)} of the time and {terms.price}"
        return f"The cards are on your side: {_name(bet)} {favour}. Such rounds are the ones to wait for."
    if _left(moment) == 1:
        return f"It is the last round and the purse is {_need(moment)} short: a pass is a certain loss."
    return (
        f"{_name(bet)} {terms.price}, but with {_need(moment)} to find in {_rounds(_left(moment))} "
        "a round is worth more than that: there is no time to wait."
    )


def _other_bet(moment: Moment, worse: Choice, better: Choice, cents: int, missized: bool) -> str:
    bad, good = Terms.of(worse), Terms.of(better)
    if good.pays > bad.pays + 0.5:
        return (
            f"A long shot is right. With {_need(moment)} to find in {_rounds(_left(moment))}, {_name(worse)} "
            f"must win too often, while {money(cents)} on {better.label} brings "
            f"{money(round(cents * good.pays))} at a stroke."
        )
    if bad.pays > good.pays + 0.5:
        if missized and bad.edge >= good.edge:
            return f"{_name(worse)} pays {bad.pays:g} to 1, and that stake does not fit the {_need(moment)} needed."
        return (
            f"{_name(worse)} wins only {_share(bad.wins)} of the time and {bad.price}. "
            f"{_name(better)} can still do the job in {_rounds(_left(moment))}, so no long shot is needed."
        )
    if good.pays > bad.pays + _FAIR:
        return (
            f"{_name(worse)} pays {money(round(cents * bad.pays))} on {money(cents)} where {better.label} pays "
            f"{money(round(cents * good.pays))}. Falling just short of the target takes a whole extra win."
        )
    if good.edge > bad.edge + _FAIR:
        count = "Count the cards: with those left, " if _was_no_better(moment, worse, better) else ""
        return f"{count}{_name(better)} {good.price}, while {worse.label} {bad.price}."
    decided = (
        f"{_share(good.wins + good.loses)} of rounds and {worse.label} in {_share(bad.wins + bad.loses)}"
    )
    if good.wins > bad.wins:
        return f"{_name(better)} is decided in {decided}. Time is short, and a bet that comes back wastes it."
    return f"{_name(better)} is decided in {decided}, so it puts the purse at less risk while time allows."


def _too_small(moment: Moment, cents: int, better: int, terms: Terms) -> str:
    need, prize = moment.evening.target - moment.purse, round(cents * terms.pays)
    if not _swing(moment, cents, terms)[0]:
        return f"Too small: even if {money(cents)} wins, the target is out of reach in the rounds left."
    if prize < need <= round(better * terms.pays):
        short = money(need - prize)
        return f"A win with {money(better)} ends the evening. With {money(cents)} it leaves {short} to risk again."
    if terms.edge > _FAIR:
        return f"Too timid: this bet wins {_share(terms.wins)} of the time, and few rounds are as good. Press it."
    return (
        f"Too small: at {money(cents)} a time, {_need(moment)} takes {-(-need // max(prize, 1))} more wins than "
        f"losses, with {_rounds(_left(moment))} left. Against the odds, fewer and larger bets do better."
    )


def _too_large(moment: Moment, cents: int, better: int, terms: Terms) -> str:
    (won, lost), (won_less, lost_less) = _swing(moment, cents, terms), _swing(moment, better, terms)
    if won_less == 1:
        return (
            f"More than is needed: a win with {money(better)} already reaches the target, so the other "
            f"{money(cents - better)} can only be lost. It is the reserve for another try."
        )
    return (
        f"The extra {money(cents - better)} buys little. After a win the chance is {won:.0%} against "
        f"{won_less:.0%}, but after a loss it is {lost:.0%} against {lost_less:.0%}."
    )


def _way_to_play(worse: Choice, better: Choice) -> str:
    bad, good = Terms.of(worse), Terms.of(better)
    figures = (
        f"{better.label} wins {good.wins:.1%} and loses {good.loses:.1%} of the time; "
        f"{worse.label.lower()} wins {bad.wins:.1%} and loses {bad.loses:.1%}."
    )
    if good.edge >= bad.edge:
        return f"{figures} What counts is your bet, whichever hand it is on."
    wanted = "a win" if good.wins > bad.wins else "what is left of the purse"
    return f"{figures} It costs more on average, but the target depends on {wanted}."


def _swing(moment: Moment, cents: int, terms: Terms) -> tuple[float, float]:
    solution, gains = judging.solution(moment.evening), (terms.pays, -terms.risks)
    won, lost = (solution.chance(moment.round + 1, moment.purse + round(cents * gain)) for gain in gains)
    return won, lost


def _was_no_better(moment: Moment, worse: Choice, better: Choice) -> bool:
    """Whether it is only the cards dealt that put one bet ahead of the other."""
    fresh = {(bet.spot, bet.pick): expected_gain(bet.outcomes) for bet in _fresh_bets(moment.course)}
    return fresh.get((better.spot, better.pick), -1) <= fresh.get((worse.spot, worse.pick), -1) + _FAIR


def _best_edge(course: Course) -> float:
    return max((expected_gain(bet.outcomes) for bet in _fresh_bets(course)), default=-1.0)


def _fresh_bets(course: Course) -> list[Choice]:
    return [bet for deal in course.fresh_prospects() for bet in deal.choices if course.allows(bet.spot)]


def _ends(outcomes: Sequence[Outcome], share: float = 1.0) -> Iterator[Outcome]:
    for chance, gain, choices in outcomes:
        if choices:
            yield from _ends(max((it.outcomes for it in choices), key=expected_gain), share * chance)
        else:
            yield Outcome(share * chance, gain)


def _left(moment: Moment) -> int:
    return moment.evening.rounds - moment.round


def _need(moment: Moment) -> str:
    return money(moment.evening.target - moment.purse)


def _name(choice: Choice) -> str:
    return choice.label[:1].upper() + choice.label[1:]


def _rounds(count: int) -> str:
    return "one round" if count == 1 else f"{count} rounds"


def _share(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.095 else f"{chance:.1%}"
