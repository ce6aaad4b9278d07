"""Says why one play is better than another, from the position alone. Slow, like all judging.

A reason's first sentence is a rule that the player can use again, and has no figures in it. The rest shows
the rule at work in this position.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tuxedo.engine.figures import likelihood
from tuxedo.engine.prospects import expected_gain, prospects_at
from tuxedo.evenings import judging
from tuxedo.evenings.evening import Course
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.plays import Appraisal, Play
from tuxedo.kit import Capital, Choice, Message, Outcome, joined, money, sentences
from tuxedo.kit.prospects import ShoeChances

_FAIR = 1e-9
_GOOD = 0.05
"""An edge that is reason enough to bet."""
_NEARLY_FAIR = -0.03
_LONGER = 0.5
"""How much more a bet must pay than another to count as a long shot beside it."""
_NOTHING = 0.005
_HOPEFUL = 0.2
"""With less chance than this after a pass, it is the lack of time that calls for a bet."""
_COUNT = "Count the cards that are left before you bet."
_WITHIN_ONE_BET = "When the target is beyond one bet, stake just enough that a win brings it within one."
_COMMISSION = "Allow for the house's cut, because a win that stops just short needs a whole extra win."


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
    if miscounted := _miscounted(moment, worse, better):
        return miscounted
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
    if better.cents == worse.cents or better.worth - sized.worth > sized.worth - worse.worth:
        return _other_bet(moment, worse.choice, better.choice, better.cents)
    # The figures must be those of the stake that the player is shown, wherever that stake proves the point.
    shown = next((it for it in resized if it.cents == better.cents and it.worth > worse.worth + _FAIR), sized)
    sizing = _too_small if worse.cents < shown.cents else _too_large
    why = sizing(moment, worse.cents, shown.cents, Terms.of(worse.choice))
    if shown.cents == better.cents:
        return why
    return sentences(why, Message("Better still is another bet, {}", better.words))


def at_stake(moment: Moment, play: Play) -> str:
    """What a win and a loss would do to the chance."""
    if play.choice is None or moment.stake:
        return ""
    won, lost = _after_win_and_loss(moment, play.cents, Terms.of(play.choice))
    if_won = "reaches the target" if won == 1 else f"makes your chance {_percent(won)}"
    return Message("With {}, a win {} and a loss leaves it at {}.", play.words, if_won, _percent(lost))


def _miscounted(moment: Moment, worse: Play, better: Play) -> str:
    """Empty unless the worse play would be about right if the cards on show had come from a full deck."""
    view, bet = moment.view, worse.choice or better.choice
    on_show = tuple(card for pile in view.piles for card in view.cards(pile))
    if not (bet and moment.betting and moment.options.mid_round and len(view.seen) > len(on_show)):
        return ""
    fresh = {it.spot: it for it in prospects_at(moment.game, view._replace(seen=on_show))[0].choices}
    if any(play.choice and play.choice.spot not in fresh for play in (worse, better)):
        return ""
    values = judging.outlook(moment).values
    as_made, as_better = (
        float(values.of_choice(fresh[it.choice.spot], it.cents)) if it.choice else it.worth
        for it in (worse, better)
    )
    if as_better - as_made >= (better.worth - worse.worth) / 4:
        return ""
    usual, now = _percent(Terms.of(fresh[bet.spot]).wins), _percent(Terms.of(bet).wins)
    return f"{_COUNT} From a full deck this bet would win {usual} of the time, but from these cards, {now}."


def _should_pass(moment: Moment, bet: Choice, cents: int) -> str:
    terms, later = Terms.of(bet), moment.evening.ahead(moment.round + 1)
    odds = _name(bet) + f" wins {_percent(terms.wins)} of the time here"
    won, lost, waiting = *_after_win_and_loss(moment, cents, terms), _after_pass(moment)
    if short := _short_by_the_cut(moment, cents, terms):
        return f"{_COMMISSION} {short}"
    hope = max(later, key=_best_edge, default=None)
    if hope is None or _best_edge(hope) <= terms.edge + _FAIR or won - waiting < (waiting - lost) / 2:
        return (
            "Pass when a loss would hurt much more than a win would help. "
            f"Losing {money(cents)} cuts your chance from {_percent(waiting)} to {_percent(lost)}, "
            f"and winning makes it only {_percent(won)}."
        )
    if hope.listing == moment.course.listing and hope.spots == moment.course.spots:
        rule = "Pass on weak odds while there is time to wait for better."
        return Message("{} {}, and you have {} to come.", rule, odds, _rounds(hope.rounds) + " at this table")
    rule = "Keep your money when a table with better odds is still to come."
    return Message("{} {} and {}. {} comes later.", rule, odds, terms.price, hope.name)


def _should_bet(moment: Moment, bet: Choice, cents: int) -> str:
    terms, purse = Terms.of(bet), moment.purse
    won, lost, waiting = *_after_win_and_loss(moment, cents, terms), _after_pass(moment)
    if terms.edge > _GOOD:
        rule = "Bet when the odds are on your side, because such rounds are few."
        return Message("{} {} wins {} of the time here.", rule, _name(bet), _percent(terms.wins))
    if waiting > _HOPEFUL and waiting - lost < _NOTHING:
        return (
            "Money that the later rounds cannot use is worth risking, even at bad odds. "
            f"That {money(cents)} is spare: losing it leaves your chance at {_percent(lost)}, "
            f"and a win makes it {_percent(won)}."
        )
    if terms.pays > 1 + _LONGER:
        return _long_shot(moment, bet, cents)
    after = purse + round(cents * terms.pays)
    if waiting and cents <= 2 * moment.evening.chip < moment.limit and _brings_within_one_bet(moment, after):
        return f"{_WITHIN_ONE_BET} {_then_one_bet(moment, cents, after)}"
    if waiting and terms.edge > _NEARLY_FAIR:
        rule = "Use a bet that is fair, or nearly fair, while you still have far to go."
    else:
        rule = "When the rounds are running out, a bad bet is better than none."
    if not waiting:
        return f"{rule} With {_task(moment)}, a pass is a certain loss."
    return (
        f"{rule} With {_task(moment)}, your chance is {_percent(waiting)} after a pass, "
        f"{_percent(won)} after a win and {_percent(lost)} after a loss."
    )


def _other_bet(moment: Moment, worse: Choice, better: Choice, cents: int) -> str:
    bad, good = Terms.of(worse), Terms.of(better)
    prize, lesser = (money(round(cents * terms.pays)) for terms in (good, bad))
    left = _rounds_left(moment)
    if good.pays > bad.pays + _LONGER:
        return _long_shot(moment, better, cents)
    if bad.pays > good.pays + _LONGER:
        rule = "Leave long shots alone while a likelier bet can still reach the target."
        rare = _name(worse) + f" wins only {_percent(bad.wins)} of the time"
        return Message("{} {}, and with {} left, {} is enough.", rule, rare, _rounds(left), better.label)
    if good.pays > bad.pays + _FAIR:
        pay = _name(worse), lesser, money(cents), better.label, prize
        return Message("{} {} pays {} on {}, where {} pays {}.", _COMMISSION, *pay)
    if good.edge > bad.edge + _FAIR:
        plain = "Of two bets that pay alike, take the one with the better odds."
        rule = _COUNT if _was_no_better(moment, worse, better) else plain
        return Message("{} {} {}, while {} {}.", rule, _name(better), good.price, worse.label, bad.price)
    often, less = _percent(good.wins + good.loses), _percent(bad.wins + bad.loses)
    if good.wins > bad.wins:
        rule = "When time is short, choose the bet that is likeliest to be decided."
    else:
        rule = "While there is time, choose the bet that is least likely to lose."
    decided = "{} {} wins or loses in {} of rounds, and {} in {}. In the rest, the stake comes back."
    return Message(decided, rule, _name(better), often, worse.label, less)


def _long_shot(moment: Moment, bet: Choice, cents: int) -> str:
    rule = "Take a long shot when smaller wins would not reach the target in time."
    prize = money(round(cents * Terms.of(bet).pays))
    return Message("{} You have {}, and one win on {} brings {}.", rule, _task(moment), bet.label, prize)


def _too_small(moment: Moment, cents: int, better: int, terms: Terms) -> str:
    after, after_more = (moment.purse + round(it * terms.pays) for it in (cents, better))
    won, lost = _after_win_and_loss(moment, cents, terms)
    won_more, lost_more = _after_win_and_loss(moment, better, terms)
    if not won:
        rule = "Stake enough that a win keeps the target within reach."
        return f"{rule} Even if {money(cents)} wins, the target is out of reach in the rounds that are left."
    if won_more == 1:
        if short := _short_by_the_cut(moment, cents, terms):
            return f"{_COMMISSION} {short}"
        return (
            "When one win can reach the target, stake enough to reach it. "
            f"A win with {money(better)} ends the evening, "
            f"but {money(cents)} leaves you {money(moment.evening.target - after)} short."
        )
    if terms.edge > _GOOD:
        rule = "Bet big when the odds are on your side, because such rounds are few."
        return f"{rule} This bet wins {_percent(terms.wins)} of the time."
    if _brings_within_one_bet(moment, after_more) and not _brings_within_one_bet(moment, after):
        return f"{_WITHIN_ONE_BET} {_then_one_bet(moment, better, after_more)}"
    return (
        "With far to go and few rounds, bet big, because small wins will not add up in time. "
        f"A win with {money(better)} makes your chance {_percent(won_more)} instead of {_percent(won)}, "
        f"and a loss leaves {_percent(lost_more)} instead of {_percent(lost)}."
    )


def _too_large(moment: Moment, cents: int, better: int, terms: Terms) -> str:
    won, lost = _after_win_and_loss(moment, cents, terms)
    won_less, lost_less = _after_win_and_loss(moment, better, terms)
    if won_less == 1:
        return (
            "Never stake more than it takes to reach the target. "
            f"A win with {money(better)} gets there, so the other {money(cents - better)} can only be lost."
        )
    if _brings_within_one_bet(moment, after := moment.purse + round(better * terms.pays)):
        return (
            f"{_WITHIN_ONE_BET} A win with {money(better)} already does that, at {money(after)}. "
            f"A loss then leaves a chance of {_percent(lost_less)} instead of {_percent(lost)}."
        )
    needs, needs_less = (
        _wins_needed(moment, moment.purse - round(it * terms.risks)) for it in (cents, better)
    )
    if needs_less < needs and needs_less < _rounds_left(moment):
        then = f"you need {needs}" if needs < _rounds_left(moment) else "that many are not enough"
        return (
            "Count the wins that you would need after a loss, and keep back the chips that save one. "
            f"Lose {money(better)}, and {needs_less} even-money win{'s' * (needs_less > 1)} can still reach "
            f"the target. Lose {money(cents)}, and {then}."
        )
    return (
        "Stake less when the extra chips would hurt more in a loss than they help in a win. "
        f"With {money(cents - better)} more, a win leaves a chance of {_percent(won)} instead of "
        f"{_percent(won_less)}, but a loss {_percent(lost)} instead of {_percent(lost_less)}."
    )


def _way_to_play(worse: Choice, better: Choice) -> str:
    bad, good = Terms.of(worse), Terms.of(better)
    if good.edge >= bad.edge:
        rule = "Play the cards in the way that suits your bet, whichever hand it is on."
    elif good.wins > bad.wins:
        rule = "When only a win will do, play for the win, even if that loses more on average."
    else:
        rule = "When you cannot afford a loss, play safe, even if that gains less on average."
    return (
        f"{rule} {better.label} wins your bet {likelihood(good.wins)} of the time and loses it "
        f"{likelihood(good.loses)}. "
        f"{worse.label} wins {likelihood(bad.wins)} and loses {likelihood(bad.loses)}."
    )


def _short_by_the_cut(moment: Moment, cents: int, terms: Terms) -> str:
    """Empty unless a win would reach the target at even money, but does not as it is paid."""
    need, prize = moment.evening.target - moment.purse, round(cents * terms.pays)
    short = f"A win with {money(cents)} pays {money(prize)}, which leaves you {money(need - prize)} short."
    return short if prize < need <= cents else ""


def _wins_needed(moment: Moment, purse: int) -> int:
    """In a row, at even money and the largest stakes. It counts no further than the rounds that are left."""
    evening, wins = moment.evening, 0
    while purse < evening.target and wins < _rounds_left(moment):
        purse, wins = purse + min(purse - purse % evening.chip, moment.limit), wins + 1
    return wins


def _brings_within_one_bet(moment: Moment, after: int) -> bool:
    return _wins_needed(moment, after) == 1 < _wins_needed(moment, moment.purse)


def _then_one_bet(moment: Moment, cents: int, after: int) -> str:
    rest = money(moment.evening.target - after)
    return f"A win with {money(cents)} makes {money(after)}, and one more bet can then win the last {rest}."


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
    return f"{money(moment.evening.target - moment.purse)} to win in {_rounds(_rounds_left(moment))}"


def _name(choice: Choice) -> str:
    return joined([Capital(choice.label)])


def _rounds(count: int) -> str:
    return "one round" if count == 1 else f"{count} rounds"


def _percent(chance: float) -> str:
    """Only a small chance needs a decimal."""
    return likelihood(chance, 0 if chance >= 0.095 else 1)
