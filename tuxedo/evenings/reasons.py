"""Says why one play is better than another, from the position alone. Slow, like all judging."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tuxedo.engine.figures import likelihood
from tuxedo.engine.prospects import expected_gain
from tuxedo.evenings import judging
from tuxedo.evenings.evening import Course
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.plays import Appraisal, Play
from tuxedo.kit import Capital, Choice, Message, Outcome, joined, money, sentences
from tuxedo.kit.prospects import ShoeChances

_FAIR = 1e-9
_GOOD = 0.05
"""An edge that is reason enough to bet."""
_LONGER = 0.5
"""How much more a bet must pay than another to count as a long shot beside it."""
_NOTHING = 0.005


class Terms(NamedTuple):
    """A choice in the figures that a player thinks in, per unit staked."""

    wins: float
    loses: float
    pays: float
    """The likeliest win."""
    risks: float
    """The likeliest loss."""
    edge: float
    shoes: Mapping[float, ShoeChances]
    """What each gain tells of the cards left, if anything."""

    @staticmethod
    def of(choice: Choice) -> "Terms":
        chances: dict[float, float] = defaultdict(float)
        for end in _final_outcomes(choice.outcomes):
            chances[end.gain] += end.chance
        ends = sorted(Outcome(chance, gain) for gain, chance in chances.items())
        wins, losses = [end for end in ends if end.gain > 0], [end for end in ends if end.gain < 0]
        return Terms(
            sum(end.chance for end in wins),
            sum(end.chance for end in losses),
            wins[-1].gain if wins else 0.0,
            -losses[-1].gain if losses else 0.0,
            expected_gain(choice.outcomes),
            {end.gain: shoes for end, shoes in zip(choice.outcomes, choice.shoes, strict=False)},
        )

    @property
    def price(self) -> str:
        if abs(self.edge) < _FAIR:
            return "is a fair bet"
        amount = money(round(abs(self.edge) * 100_00))
        return f"{'gains' if self.edge > 0 else 'loses'} {amount} in $100 on average"


def reason(moment: Moment, worse: Play, better: Play) -> str:
    if better.choice is None:
        assert worse.choice
        return _should_pass(moment, worse.choice, worse.cents)
    if worse.choice is None:
        return _should_bet(moment, better.choice, better.cents)
    if moment.stake:
        return _way_to_play(worse.choice, better.choice)
    # Where both the bet and its size differ, the reason is whichever of the two cost more.
    resized = [play for play in judging.appraise(moment).plays if play.choice == worse.choice]
    sized = Appraisal(max(play.worth for play in resized), tuple(resized)).best
    if better.worth - sized.worth > sized.worth - worse.worth:
        return _other_bet(moment, worse.choice, better.choice, better.cents)
    sizing = _too_small if worse.cents < sized.cents else _too_large
    why = sizing(moment, worse.cents, sized.cents, Terms.of(worse.choice))
    if sized.cents == better.cents:
        return why
    pays = Terms.of(worse.choice).pays
    if pays < Terms.of(better.choice).pays <= pays + _LONGER:  # A commission is why the stakes differ.
        prize = money(round(worse.cents * pays))
        why = Message("{} pays only {} on {}. {}", _name(worse.choice), prize, money(worse.cents), why)
    return Message("On {} the stake should be {}. {}", worse.choice.label, money(sized.cents), why)


def at_stake(moment: Moment, play: Play) -> str:
    """What a win and a loss would do to the chance."""
    if play.choice is None or moment.stake:
        return ""
    won, lost = _after_win_and_loss(moment, play.cents, Terms.of(play.choice))
    if_won = "reaches the target" if won == 1 else f"makes the chance {_percent(won)}"
    return Message("With {}, a win {} and a loss leaves {}.", play.words, if_won, _percent(lost))


def _should_pass(moment: Moment, bet: Choice, cents: int) -> str:
    terms, later = Terms.of(bet), moment.evening.ahead(moment.round + 1)
    subject = _name(bet) + f" wins {_percent(terms.wins)} of the time here and {terms.price}"
    won, lost, waiting = *_after_win_and_loss(moment, cents, terms), _after_pass(moment)
    hope = max(later, key=_best_edge, default=None)
    if hope is None or _best_edge(hope) <= terms.edge + _FAIR or won - waiting < (waiting - lost) / 2:
        return (
            f"Later rounds need that {money(cents)} more. "
            f"Losing it takes the chance from {_percent(waiting)} to {_percent(lost)}, "
            f"and a win, {_percent(terms.wins)} likely, makes it only {_percent(won)}."
        )
    if hope.listing == moment.course.listing and hope.spots == moment.course.spots:
        return subject + f". With {_rounds(hope.rounds)} to come here, there is time to wait for better."
    return subject + f". Keep the purse for the {_rounds(hope.rounds)} of {hope.name}, on better terms."


def _should_bet(moment: Moment, bet: Choice, cents: int) -> str:
    terms = Terms.of(bet)
    won, lost, waiting = *_after_win_and_loss(moment, cents, terms), _after_pass(moment)
    if terms.edge > _GOOD:
        favour = _name(bet) + f" wins {_percent(terms.wins)} of the time and {terms.price}"
        return Message("The cards are on your side: {}. Such rounds are the ones to wait for.", favour)
    if not waiting:
        return f"With {_task(moment)}, a pass is a certain loss."
    if waiting - lost < _NOTHING:
        return _name(bet) + (
            f" {terms.price}, but that {money(cents)} is spare: the rounds to come can do no "
            f"more with it than without. So its {_percent(terms.wins)} chance of winning is free."
        )
    return _name(bet) + (
        f" {terms.price}, but a pass spends a round, with {_task(moment)}. "
        f"Your chance of the target is {_percent(waiting)} after a pass, "
        f"{_percent(won)} after a win and {_percent(lost)} after a loss."
    )


def _other_bet(moment: Moment, worse: Choice, better: Choice, cents: int) -> str:
    bad, good = Terms.of(worse), Terms.of(better)
    prize, lesser = (money(round(cents * terms.pays)) for terms in (good, bad))
    left = _rounds_left(moment)
    if good.pays > bad.pays + _LONGER:
        fails = "cannot get there" if left == 1 else "must win too often"
        stroke = Message("{} on {} brings {} at a stroke", money(cents), better.label, prize)
        return Message(
            "A long shot is right. With {}, {} {}, while {}.", _task(moment), worse.label, fails, stroke
        )
    if bad.pays > good.pays + _LONGER:
        rare = _name(worse) + f" wins only {_percent(bad.wins)} of the time and {bad.price}"
        enough = Message("With {} left, {} can still do the job", _rounds(left), better.label)
        return sentences(rare, enough + ": no long shot is needed yet")
    if good.pays > bad.pays + _FAIR:
        pay = Message(
            "{} pays {} on {} where {} pays {}", _name(worse), lesser, money(cents), better.label, prize
        )
        return sentences(pay, "Falling just short of the target costs a whole extra win")
    if good.edge > bad.edge + _FAIR:
        prices = Message("{} {}, while {} {}.", _name(better), good.price, worse.label, bad.price)
        return "Count the cards that are left: " * _was_no_better(moment, worse, better) + prices
    often, less = _percent(good.wins + good.loses), _percent(bad.wins + bad.loses)
    decided = Message("{} is decided in {} of rounds, and {} in {}.", _name(better), often, worse.label, less)
    if good.wins > bad.wins:
        return decided + " Time is short, and a bet that comes back has wasted a round."
    return decided + " It puts the purse at less risk while time allows."


def _too_small(moment: Moment, cents: int, better: int, terms: Terms) -> str:
    need, prize = moment.evening.target - moment.purse, round(cents * terms.pays)
    won, lost = _after_win_and_loss(moment, cents, terms)
    won_more, lost_more = _after_win_and_loss(moment, better, terms)
    if not won:
        return f"Too small: even if {money(cents)} wins, the target is out of reach in the rounds left."
    if won_more == 1:
        short = money(need - prize)
        return f"A win with {money(better)} ends the evening. With {money(cents)} it leaves {short} to find."
    if terms.edge > _GOOD:
        return f"Too timid: this bet wins {_percent(terms.wins)} of the time, and few rounds are as good."
    return (
        f"Too small to find {_need(moment)} in {_rounds(_rounds_left(moment))}. "
        f"A win with {money(better)} makes the chance {_percent(won_more)} instead of {_percent(won)}, "
        f"and a loss leaves {_percent(lost_more)} instead of {_percent(lost)}."
    )


def _too_large(moment: Moment, cents: int, better: int, terms: Terms) -> str:
    won, lost = _after_win_and_loss(moment, cents, terms)
    won_less, lost_less = _after_win_and_loss(moment, better, terms)
    if won_less == 1:
        return (
            f"More than is needed: a win with {money(better)} already reaches the target, so the other "
            f"{money(cents - better)} can only be lost. It is the reserve for another try."
        )
    return (
        f"The extra {money(cents - better)} is worth more in reserve. After a win it makes the chance "
        f"{_percent(won)} instead of {_percent(won_less)}, "
        f"but after a loss {_percent(lost)} instead of {_percent(lost_less)}."
    )


def _way_to_play(worse: Choice, better: Choice) -> str:
    bad, good = Terms.of(worse), Terms.of(better)
    figures = (
        f"{better.label} wins {likelihood(good.wins)} and loses {likelihood(good.loses)} of the time; "
        f"{worse.label.lower()} wins {likelihood(bad.wins)} and loses {likelihood(bad.loses)}."
    )
    if good.edge >= bad.edge:
        return f"{figures} What counts is your bet, whichever hand it is on."
    wanted = "a win" if good.wins > bad.wins else "what is left of the purse"
    return f"{figures} It costs more on average, but the target depends on {wanted}."


def _after_win_and_loss(moment: Moment, cents: int, terms: Terms) -> tuple[float, float]:
    values, gains = judging.outlook(moment).values, (terms.pays, -terms.risks)
    won, lost = (float(values.after(round(cents * it), terms.shoes.get(it, frozenset()))) for it in gains)
    return won, lost


def _after_pass(moment: Moment) -> float:
    return float(judging.outlook(moment).values.after(0))


def _was_no_better(moment: Moment, worse: Choice, better: Choice) -> bool:
    """Whether it is only the cards dealt that put one bet ahead of the other."""
    fresh = {(bet.spot, bet.pick): expected_gain(bet.outcomes) for bet in _fresh_bets(moment.course)}
    return fresh.get((better.spot, better.pick), -1) <= fresh.get((worse.spot, worse.pick), -1) + _FAIR


def _best_edge(course: Course) -> float:
    return max((expected_gain(bet.outcomes) for bet in _fresh_bets(course)), default=-1.0)


def _fresh_bets(course: Course) -> list[Choice]:
    return [bet for deal in course.fresh_prospects() for bet in deal.choices if course.allows(bet.spot)]


def _final_outcomes(outcomes: Sequence[Outcome], share: float = 1.0) -> Iterator[Outcome]:
    for chance, gain, choices in outcomes:
        if choices:
            best = max((it.outcomes for it in choices), key=expected_gain)
            yield from _final_outcomes(best, share * chance)
        else:
            yield Outcome(share * chance, gain)


def _rounds_left(moment: Moment) -> int:
    return moment.evening.rounds - moment.round


def _task(moment: Moment) -> str:
    return f"{_need(moment)} to find in {_rounds(_rounds_left(moment))}"


def _need(moment: Moment) -> str:
    return money(moment.evening.target - moment.purse)


def _name(choice: Choice) -> str:
    return joined([Capital(choice.label)])


def _rounds(count: int) -> str:
    return "one round" if count == 1 else f"{count} rounds"


def _percent(chance: float) -> str:
    """Only a small chance needs a decimal."""
    return likelihood(chance, 0 if chance >= 0.095 else 1)
