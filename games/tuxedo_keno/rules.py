"""How a keno ticket is marked, drawn and paid."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from pydantic import Field

from tuxedo.kit import POT, Chance, Dealer, HouseRules, Occasion, Refusal, Stake, money, quoted, sentences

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
class Marking:
    """What one player last asked for. `ticket` says what the house rules make of it."""

    player: str = POT
    marks: tuple[int, ...] = ()
    times: int = 1
    draws: int = 1


@dataclass(frozen=True)
class State:
    markings: tuple[Marking, ...] = ()
    drawn: tuple[int, ...] = ()
    upcoming: tuple[int, ...] = ()
    """The next draws, twenty numbers each. Secret."""
    past: tuple[int, ...] = ()
    """The last draws, twenty numbers each and the latest last, where the board shows them."""

    def of(self, player: str) -> Marking:
        for marking in self.markings:
            if marking.player == player:
                return marking
        return Marking(player)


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


def ticket(rules: KenoRules, marking: Marking) -> Ticket:
    """The one that a deal would buy. Until it is marked to suit the rules, it counts as eight numbers."""
    return Ticket(
        len(marking.marks) if len(marking.marks) in rules.sizes else MARKS,
        marking.times if rules.multiples else 1,
        marking.draws if rules.many_draws else 1,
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


def pick(dealer: KenoDealer, player: str, words: Sequence[str]) -> None:
    """Numbers, or `quick` and perhaps how many; then perhaps the multiple, as in `x5`."""
    words, marking = [word.lower() for word in words], dealer.state.of(player)
    if dealer.rules.multiples and words and words[-1].startswith("x"):
        marking = replace(marking, times=_times(words.pop()))
    if words[:1] == ["quick"]:
        usual = str(ticket(dealer.rules, marking).size)
        marks = filled((), _size(dealer.rules, " ".join(words[1:]) or usual), dealer.chance)
    else:
        marks = parse_numbers(words)
        _size(dealer.rules, str(len(marks)))
    _mark(dealer, replace(marking, marks=tuple(sorted(marks))))
    if dealer.players == (player,):  # In company, the board is not one player's to clear.
        dealer.state = replace(dealer.state, drawn=())
    numbers = " ".join(map(str, sorted(marks)))
    told = f"Your numbers are {numbers}." if marks[1:] else f"Your number is {numbers}."
    dealer.say("Ticket marked", told, to=player)


def set_times(dealer: KenoDealer, player: str, word: str) -> None:
    _change_terms(dealer, replace(dealer.state.of(player), times=_times(word)))


def set_draws(dealer: KenoDealer, player: str, word: str) -> None:
    draws = _one_of(DRAWS, word, f"A ticket is for 1 to {DRAWS[-1]} draws")
    _change_terms(dealer, replace(dealer.state.of(player), draws=draws))


def marks_in_words(size: int) -> str:
    return f"{size} mark{'s' * (size > 1)}"


def terms(bought: Ticket) -> str:
    each = money(PRICE * bought.times)
    if bought.draws == 1:
        return f"one draw at {each}"
    return f"{bought.draws} draws at {each}, for {money(bought.price)}"


def _change_terms(dealer: KenoDealer, marking: Marking) -> None:
    _mark(dealer, marking)
    dealer.say("Ticket changed", f"It buys {terms(ticket(dealer.rules, marking))}.", to=marking.player)


def _mark(dealer: KenoDealer, marking: Marking) -> None:
    """A ticket that was bought on the old terms is refunded."""
    _refund(dealer, marking.player)
    others = [it for it in dealer.state.markings if it.player != marking.player]
    dealer.state = replace(dealer.state, markings=(*others, marking))


def _refund(dealer: KenoDealer, player: str) -> None:
    for stake in dealer.stakes:
        if stake.purse == player:
            dealer.lift(stake)


def _times(word: str) -> int:
    rule = f"A ticket is played at 1, 2, 5 or 10 times the price of {money(PRICE)}"
    return _one_of(TIMES, word.lower().removeprefix("x"), rule)


def _size(rules: KenoRules, word: str) -> int:
    rule = f"A ticket marks {'1 to 10' if rules.any_marks else 'exactly 8'} numbers"
    return _one_of(rules.sizes, word, rule)


def _one_of(allowed: Sequence[int], word: str, rule: str) -> int:
    if not word:
        raise Refusal(f"{rule}: say how many.")
    if word.lstrip("0") not in map(str, allowed):
        raise Refusal(f"{rule}, not {word if word.isdecimal() and len(word) < 9 else quoted(word)}.")
    return int(word.lstrip("0"))


def buy(dealer: KenoDealer, player: str) -> None:
    """Pay for the ticket that a player has marked, in place of any that they hold."""
    _refund(dealer, player)
    dealer.place(_stake(dealer.rules, dealer.state.of(player)))


def _stake(rules: KenoRules, marking: Marking) -> Stake:
    bought = ticket(rules, marking)
    return Stake(rules.spot(bought.size), bought.price, purse=marking.player)


def play(dealer: KenoDealer, player: str) -> None:
    """Buy the player's ticket, and make every ticket's draws. It is one round, paid at the end."""
    markings = {stake.purse: dealer.state.of(stake.purse) for stake in dealer.stakes}
    if player not in markings and len(dealer.state.of(player).marks) in dealer.rules.sizes:
        buy(dealer, player)
        markings[player] = dealer.state.of(player)
    tickets = {name: ticket(dealer.rules, marking) for name, marking in markings.items()}
    seated = [name for name in dealer.players if name in tickets]
    hoped_for = {number for name in seated for number in markings[name].marks}
    counts: dict[str, list[int]] = {name: [] for name in tickets}
    for number in range(1, max(bought.draws for bought in tickets.values()) + 1):
        drawn = _draw(dealer, hoped_for)
        for name, bought in tickets.items():
            if number <= bought.draws:
                caught = catches(markings[name].marks, drawn)
                counts[name].append(len(caught))
                if bought.draws > 1:
                    headline, reason = _outcome(bought, [len(caught)])
                    which = f"You catch {' '.join(map(str, caught))}" if caught else ""
                    dealer.say(
                        f"Draw {number} of {bought.draws}: {headline}", sentences(which, reason), to=name
                    )
    for name in seated if seated[1:] else ():
        headline, reason = _outcome(tickets[name], counts[name])
        dealer.say(headline, sentences(reason), to=name)
    for stake in dealer.stakes:
        dealer.settle(stake, sum(map(tickets[stake.purse].prize, counts[stake.purse])) - stake.cents)
    if seated[1:]:
        dealer.finish("The draw is over", f"{len(seated)} tickets were in it")
    else:
        bought, caught = tickets[seated[0]], counts[seated[0]]
        dealer.finish(*_outcome(bought, caught), occasion=_occasion(max(caught), bought.size))


def _outcome(bought: Ticket, counts: Sequence[int]) -> tuple[str, str]:
    """A headline and a reason, for a ticket that caught so many in each of these draws."""
    prizes = [bought.prize(caught) for caught in counts]
    no_prize = "" if any(prizes) else f"Prizes begin at {min(PRIZES[bought.size])}"
    if counts[1:]:
        paid = f"{sum(map(bool, prizes))} of {len(counts)} paid"
        return paid, no_prize or "The prizes come to " + money(sum(prizes))
    return f"{counts[0]} of {bought.size} caught", no_prize or "A prize of " + money(prizes[0])


def _occasion(caught: int, size: int) -> Occasion | None:
    if not (word := _GREAT_CATCHES.get(caught)):
        return None
    return Occasion(f"All {word}" if caught == size else f"{word.title()} caught", 2 if caught == 6 else 3)


def _draw(dealer: KenoDealer, hoped_for: Collection[int]) -> tuple[int, ...]:
    state = dealer.state
    drawn = state.upcoming[:BALLS]
    for number in drawn:
        dealer.draw(number, hit=number in hoped_for)
    past = (*state.past, *drawn)[-PAST_DRAWS * BALLS :] if dealer.rules.past_draws else ()
    upcoming = state.upcoming[BALLS:] or filled((), BALLS, dealer.chance)
    dealer.state = replace(state, drawn=drawn, upcoming=upcoming, past=past)
    return drawn


def check(dealer: KenoDealer) -> None:
    state = dealer.state
    for stake in dealer.stakes:
        marking = state.of(stake.purse)
        if not (dealer.players != (POT,) and marking.marks and stake == _stake(dealer.rules, marking)):
            raise ValueError("a ticket cannot ride")
    # Any size of ticket may be left from before a change of the house rules.
    sized = [*((it.marks, (0, *PRIZES)) for it in state.markings), (state.drawn, (0, BALLS))]
    sized += [(tuple(draw), (BALLS,)) for draw in (*in_draws(state.upcoming), *in_draws(state.past))]
    if not state.upcoming or any(
        len(numbers) not in sizes or len(set(numbers) & set(NUMBERS)) != len(numbers)
        for numbers, sizes in sized
    ):
        raise ValueError("its ticket or draw is not a set of keno numbers")
    terms_exist = all(it.times in TIMES and it.draws in DRAWS for it in state.markings)
    if not terms_exist or len(state.past) > PAST_DRAWS * BALLS:
        raise ValueError("its price or its number of draws is not one that keno has")
