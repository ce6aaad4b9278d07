"""What is asked of the lab, checked before a card is dealt."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any, NamedTuple

from tuxedo.analysis.bet import Bet
from tuxedo.analysis.systems import SYSTEMS, System, kelly
from tuxedo.analysis.worth import distribution_at
from tuxedo.kit import Refusal, listed, money, quoted
from tuxedo.kit.cents import DOLLAR

MOST = 10**9
"""Of dollars, rounds, sessions or shoes."""
Systems = str | System | Iterable[str | System] | Mapping[str, str | System]


class Experiment(NamedTuple):
    """Money is in cents."""

    bet: Bet
    systems: Mapping[str, System]
    unit: int
    bankroll: int
    goal: int | None
    rounds: int
    sessions: int
    seed: int
    pays: float
    advantage: float
    """These two are handed to the systems, in `Standing`."""
    variance: float
    """Of one bet's gain per unit staked; 0 if the game does not give it."""
    worst_loss: float
    """Per unit staked. It is above 1 where a round may call for a raise."""
    stop_loss: int | None

    @property
    def kept_back(self) -> int:
        """The part of the bankroll that the stop-loss keeps out of play."""
        return self.bankroll - (self.stop_loss or self.bankroll)

    @property
    def least_to_play(self) -> int:
        """A session that has less than this is over."""
        return self.kept_back + self.unit


def checked_experiment(
    bet: Bet,
    systems: Systems,
    unit: float,
    bankroll: float,
    goal: float | None,
    rounds: int,
    sessions: int,
    seed: int | None,
    stop_loss: float | None,
) -> Experiment:
    """From amounts in dollars."""
    named, gains = _named(systems), distribution_at(bet.new_table("lab"), bet.stake)
    if kelly in named.values() and gains is None:
        raise Refusal(f"Kelly needs the chances of {bet.title}, and the game does not give them.")
    asked, start = _cents(unit, "The unit"), _cents(bankroll, "The bankroll")
    aim = None if goal is None else _cents(goal, "The goal")
    size = _unit(bet, asked)
    if (larger := max(asked, size)) > start:
        raise Refusal(f"A unit of {money(larger)} is more than the bankroll of {money(start)}.")
    if aim is not None and aim <= start:
        raise Refusal(f"The goal is the bankroll to reach, so {money(aim)} must be above {money(start)}.")
    most_lost = None if stop_loss is None else _stop_loss(stop_loss, size, start)
    counts = whole_number(rounds, "Rounds"), whole_number(sessions, "Sessions"), seed_or_new(seed)
    worst_loss = max(1.0, -min(gains.chances)) if gains else 1.0
    worth = (gains.pays, gains.mean / (gains.mean_square or 1)) if gains else (1.0, 0.0)
    return Experiment(bet, named, size, start, aim, *counts, *worth, bet.variance(), worst_loss, most_lost)


def whole_number(number: Any, what: str, most: int = MOST) -> int:
    if not (is_number(number) and 1 <= number <= most and number == int(number)):
        raise Refusal(f"{what} must be a whole number from 1 to {most:,}, not {quoted(str(number))}.")
    return int(number)


def seed_or_new(seed: Any) -> int:
    if seed is not None and not isinstance(seed, Integral):
        raise Refusal(f"A seed is a whole number, not {quoted(str(seed))}.")
    return int.from_bytes(os.urandom(4)) if seed is None else int(seed)


def is_number(thing: Any) -> bool:
    """Infinity and NaN pass, since every caller checks a range next."""
    return isinstance(thing, Real) and not isinstance(thing, bool)


def _cents(dollars: float, what: str) -> int:
    if not (is_number(dollars) and 0 < dollars <= MOST and abs(round(dollars, 2) - dollars) < 1e-7):
        raise Refusal(f"{what} must be from $0.01 to {money(MOST * DOLLAR)}, not {quoted(str(dollars))}.")
    return round(dollars * DOLLAR)


def _stop_loss(dollars: float, unit: int, bankroll: int) -> int:
    cents = _cents(dollars, "The stop-loss")
    if not unit <= cents <= bankroll:
        raise Refusal(
            f"The stop-loss is the most that a session may lose, so it must be from one unit ({money(unit)}) "
            f"to the whole bankroll ({money(bankroll)}), not {money(cents)}."
        )
    return cents


def _unit(bet: Bet, cents: int) -> int:
    """Where bets are tickets, a unit is the dearest that the amount buys, or else the cheapest."""
    if bet.prices:
        return max(price for price in bet.prices if price <= max(cents, bet.prices[0]))
    if cents % DOLLAR:
        raise Refusal(f"Bets are in whole dollars, so a unit cannot be {money(cents)}.")
    return cents


def _named(systems: Systems) -> dict[str, System]:
    pairs: list[tuple[str, System]]
    if isinstance(systems, Mapping):
        pairs = [(str(name), _system(it)) for name, it in systems.items()]
    else:
        if isinstance(systems, str):
            systems = systems.replace(",", " ").split()
        chosen = map(_system, systems if isinstance(systems, Iterable) else [systems])
        pairs = [(getattr(it, "__name__", type(it).__name__), it) for it in chosen]
    names = [name for name, _ in pairs]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Refusal(f"Two of the systems are called {quoted(twice)}, and each needs a name of its own.")
    if not pairs:
        raise Refusal(f"Name a system: {listed(SYSTEMS)}.")
    return dict(pairs)


def _system(wanted: str | System) -> System:
    if callable(wanted):
        return wanted
    name = "".join(filter(str.isalnum, str(wanted).lower().replace("è", "e")))
    if name not in SYSTEMS:
        raise Refusal(f"There is no system {quoted(str(wanted))}: name {listed(SYSTEMS)}.")
    return SYSTEMS[name]
