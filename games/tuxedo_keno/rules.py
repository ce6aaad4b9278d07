"""How a keno ticket is marked, drawn and paid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from pydantic import Field

from tuxedo.kit import Chance, Dealer, HouseRules, Occasion, Refusal, Stake, money, quoted

T = TypeVar("T")

NUMBERS = range(1, 81)
MARKS = 8
"""The ticket of 1987."""
BALLS = 20
PRICE = 120
TIMES = (1, 2, 5, 10)
DRAWS = range(1, 21)
PAST_DRAWS = 5
PRIZES = {
    1: {1: 3_60},
    2: {2: 15_00},
    3: {2: 1_20, 3: 52_00},
    4: {2: 1_20, 3: 5_00, 4: 140_00},
    5: {3: 2_00, 4: 28_00, 5: 600_00},
    6: {3: 1_20, 4: 6_00, 5: 106_00, 6: 2_000_00},
    7: {4: 2_40, 5: 24_00, 6: 440_00, 7: 10_000_00},
    8: {5: 10_00, 6: 100_00, 7: 2_200_00, 8: 25_000_00},
    9: {5: 4_00, 6: 60_00, 7: 380_00, 8: 5_600_00, 9: 25_000_00},
    10: {5: 2_40, 6: 24_00, 7: 180_00, 8: 1_300_00, 9: 5_000_00, 10: 25_000_00},
}
"""By the numbers marked and then the numbers caught, for one draw at the plain price."""
_GREAT_CATCHES = {6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten"}


class KenoRules(HouseRules):
    any_marks: bool = Field(
        default=False, title="1 to 10 marks", description="A ticket marks 1 to 10 numbers, not always eight."
    )
    multiples: bool = Field(
        default=False,
        title="Dearer tickets",
        description="A ticket may cost 2, 5 or 10 times the price, with prizes in proportion.",
    )
    many_draws: bool = Field(
        default=False, title="Up to 20 draws", description="One ticket may be bought for several draws."
    )
    past_draws: bool = Field(
        default=False, title="The last draws", description="Whether the board shows the last five draws."
    )

    @property
    def sizes(self) -> Sequence[int]:
        """How many numbers a ticket may mark."""
        return tuple(PRIZES) if self.any_marks else (MARKS,)

    def spot(self, size: int) -> str:
        return f"ticket-{size}" if self.any_marks else "ticket"


# The presets are constants of ours, so they skip validation and cost the launch nothing.
KENO = KenoRules.model_construct()
LOUNGE = KenoRules.model_construct(any_marks=True, multiples=True, many_draws=True, past_draws=True)


@dataclass(frozen=True)
class State:
    marks: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()
    upcoming: tuple[int, ...] = ()
    """The next draws, twenty numbers each. Secret."""
    times: int = 1
    draws: int = 1
    """With `times`, what the player last asked for. `ticket` says what the house rules make of it."""
    past: tuple[int, ...] = ()
    """The last draws, twenty numbers each and the latest last, where the board shows them."""


KenoDealer = Dealer[KenoRules, State]


class Ticket(NamedTuple):
    size: int
    """How many numbers it marks."""
    times: int = 1
    draws: int = 1

    @property
    def price(self) -> int:
        """It is spent whatever happens."""
        return PRICE * self.times * self.draws

    def prize(self, caught: int) -> int:
        """For one draw."""
        return PRIZES[self.size].get(caught, 0) * self.times


def ticket(rules: KenoRules, state: State) -> Ticket:
    """The one that a deal would buy. Until it is marked to suit the rules, it counts as eight numbers."""
    return Ticket(
        len(state.marks) if len(state.marks) in rules.sizes else MARKS,
        state.times if rules.multiples else 1,
        state.draws if rules.many_draws else 1,
    )


def in_draws(numbers: Sequence[T]) -> list[Sequence[T]]:
    return [numbers[start : start + BALLS] for start in range(0, len(numbers), BALLS)]


def catches(marks: Sequence[int], drawn: Sequence[int]) -> list[int]:
    return [number for number in marks if number in drawn]


def parse_numbers(words: Sequence[str]) -> tuple[int, ...]:
    numbers: list[int] = []
    for word in words:
        if not (word.isascii() and word.isdigit() and len(word) <= 2 and int(word) in NUMBERS):
            raise Refusal(f"Keno's numbers run from 1 to 80, and {quoted(word)} is not one of them.")
        if int(word) in numbers:
            raise Refusal(f"{int(word)} is there twice, and the numbers must all differ.")
        numbers.append(int(word))
    return tuple(numbers)


def filled(numbers: tuple[int, ...], size: int, chance: Chance) -> tuple[int, ...]:
    """`numbers`, made up to `size` at random."""
    return (*numbers, *chance.shuffled(number for number in NUMBERS if number not in numbers))[:size]


def pick(dealer: KenoDealer, words: Sequence[str]) -> None:
    """Numbers, or `quick` and perhaps how many; then perhaps the multiple, as in `x5`."""
    words = [word.lower() for word in words]
    if dealer.rules.multiples and words and words[-1].startswith("x"):
        dealer.state = replace(dealer.state, times=_times(words.pop()))
    if words[:1] == ["quick"]:
        usual = str(ticket(dealer.rules, dealer.state).size)
        marks = filled((), _size(dealer.rules, " ".join(words[1:]) or usual), dealer.chance)
    else:
        marks = parse_numbers(words)
        _size(dealer.rules, str(len(marks)))
    dealer.state = replace(dealer.state, marks=tuple(sorted(marks)), drawn=())
    numbers = " ".join(map(str, sorted(marks)))
    dealer.say("Ticket marked", f"Your numbers are {numbers}." if marks[1:] else f"Your number is {numbers}.")


def set_times(dealer: KenoDealer, word: str) -> None:
    dealer.state = replace(dealer.state, times=_times(word))
    _quote(dealer)


def set_draws(dealer: KenoDealer, word: str) -> None:
    rule = f"A ticket is for 1 to {DRAWS[-1]} draws"
    dealer.state = replace(dealer.state, draws=_one_of(DRAWS, word, rule))
    _quote(dealer)


def terms(bought: Ticket) -> str:
    each = money(PRICE * bought.times)
    return (
        f"{bought.draws} draws at {each}, for {money(bought.price)}"
        if bought.draws > 1
        else f"one draw at {each}"
    )


def _quote(dealer: KenoDealer) -> None:
    dealer.say("Ticket changed", f"It buys {terms(ticket(dealer.rules, dealer.state))}.")


def _times(word: str) -> int:
    rule = f"A ticket is played at 1, 2, 5 or 10 times the price of {money(PRICE)}"
    return _one_of(TIMES, word.lower().removeprefix("x"), rule)


def _size(rules: KenoRules, word: str) -> int:
    return _one_of(
        rules.sizes, word, f"A ticket marks {'1 to 10' if rules.any_marks else 'exactly 8'} numbers"
    )


def _one_of(allowed: Sequence[int], word: str, rule: str) -> int:
    if not word:
        raise Refusal(f"{rule}: say how many.")
    if word.lstrip("0") not in map(str, allowed):
        raise Refusal(f"{rule}, not {word if word.isdecimal() and len(word) < 9 else quoted(word)}.")
    return int(word.lstrip("0"))


def play(dealer: KenoDealer) -> None:
    """Buy the ticket and make all its draws. It is one round, paid at the end."""
    bought = ticket(dealer.rules, dealer.state)
    stake = dealer.place(Stake(dealer.rules.spot(bought.size), bought.price))
    prizes, best = [], 0
    for number in range(1, bought.draws + 1):
        caught = _draw(dealer)
        best = max(best, len(caught))
        prizes.append(prize := bought.prize(len(caught)))
        headline = f"{len(caught)} of {bought.size} caught"
        reason = f"A prize of {money(prize)}" if prize else f"Prizes begin at {min(PRIZES[bought.size])}"
        if bought.draws > 1:
            which = f"You catch {' '.join(map(str, caught))}. " if caught else ""
            dealer.say(f"Draw {number} of {bought.draws}: {headline}", f"{which}{reason}.")
    if bought.draws > 1:
        headline = f"{sum(map(bool, prizes))} of {bought.draws} paid"
        reason = f"The prizes come to {money(sum(prizes))}" if any(prizes) else reason
    dealer.settle(stake, sum(prizes) - stake.cents)
    dealer.finish(headline, reason, occasion=_occasion(best, bought.size))


def _occasion(caught: int, size: int) -> Occasion | None:
    if not (word := _GREAT_CATCHES.get(caught)):
        return None
    return Occasion(f"All {word}" if caught == size else f"{word.title()} caught", 2 if caught == 6 else 3)


def _draw(dealer: KenoDealer) -> list[int]:
    """Gives the marks that it catches."""
    state = dealer.state
    drawn = state.upcoming[:BALLS]
    for number in drawn:
        dealer.draw(number, hit=number in state.marks)
    past = (*state.past, *drawn)[-PAST_DRAWS * BALLS :] if dealer.rules.past_draws else ()
    upcoming = state.upcoming[BALLS:] or filled((), BALLS, dealer.chance)
    dealer.state = replace(state, drawn=drawn, upcoming=upcoming, past=past)
    return catches(state.marks, drawn)


def check(state: State) -> None:
    # Any size of ticket may be left from before a change of the house rules.
    sized = [(state.marks, (0, *PRIZES)), (state.drawn, (0, BALLS))]
    sized += [(tuple(draw), (BALLS,)) for draw in (*in_draws(state.upcoming), *in_draws(state.past))]
    if not state.upcoming or any(
        len(numbers) not in sizes or len(set(numbers) & set(NUMBERS)) != len(numbers)
        for numbers, sizes in sized
    ):
        raise ValueError("its ticket or draw is not a set of keno numbers")
    if state.times not in TIMES or state.draws not in DRAWS or len(state.past) > PAST_DRAWS * BALLS:
        raise ValueError("its price or its number of draws is not one that keno has")
