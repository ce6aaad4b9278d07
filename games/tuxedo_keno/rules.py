"""How a keno ticket is marked, drawn and paid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tuxedo.kit import Chance, Dealer, HouseRules, Occasion, Refusal, Stake, money, quoted

NUMBERS = range(1, 81)
MARKS = 8
BALLS = 20
PRICE = 120
PRIZES = {5: 10_00, 6: 100_00, 7: 2_200_00, 8: 25_000_00}
_OCCASIONS = {6: Occasion("Six caught", 2), 7: Occasion("Seven caught", 3), 8: Occasion("All eight", 3)}


@dataclass(frozen=True)
class State:
    marks: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()
    upcoming: tuple[int, ...] = ()
    """The next draws, twenty numbers each. Secret."""


KenoDealer = Dealer[HouseRules, State]


def gain(caught: int) -> int:
    """The price is spent whatever happens."""
    return PRIZES.get(caught, 0) - PRICE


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
    quick = [word.lower() for word in words] == ["quick"]
    marks = filled((), MARKS, dealer.chance) if quick else parse_numbers(words)
    if len(marks) != MARKS:
        raise Refusal(f"A ticket marks exactly {MARKS} numbers, not {len(marks)}.")
    dealer.state = replace(dealer.state, marks=tuple(sorted(marks)), drawn=())
    dealer.say("Ticket marked", f"Your numbers are {' '.join(map(str, sorted(marks)))}.")


def draw(dealer: KenoDealer) -> None:
    state, ticket = dealer.state, Stake("ticket", PRICE)
    dealer.place(ticket)
    drawn = state.upcoming[:BALLS]
    for number in drawn:
        dealer.draw(number, hit=number in state.marks)
    caught = len(set(drawn) & set(state.marks))
    dealer.settle(ticket, gain(caught))
    prize = f"A prize of {money(PRIZES[caught])}" if caught in PRIZES else f"Prizes begin at {min(PRIZES)}"
    dealer.finish(f"{caught} of {MARKS} caught", prize, occasion=_OCCASIONS.get(caught))
    dealer.state = State(state.marks, drawn, state.upcoming[BALLS:] or filled((), BALLS, dealer.chance))


def check(state: State) -> None:
    draws = [state.upcoming[start : start + BALLS] for start in range(0, len(state.upcoming), BALLS)]
    sized = [(state.marks, (0, MARKS)), (state.drawn, (0, BALLS)), *((draw, (BALLS,)) for draw in draws)]
    if not draws or any(
        len(numbers) not in sizes or len(set(numbers) & set(NUMBERS)) != len(numbers)
        for numbers, sizes in sized
    ):
        raise ValueError("its ticket or draw is not a set of keno numbers")
