"""Asks a game how its round may come out, and checks the answer."""

from collections.abc import Sequence
from math import isclose, isfinite

from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.faults import guarded
from tuxedo.engine.seat import AnyView
from tuxedo.kit import Game, Outcome


def has_prospects(game: AnyGame) -> bool:
    """Under contract 1 the name was free, so a game of that time may mean something else by it."""
    return game.contract > 1 and type(game).prospects is not Game.prospects


def prospects_at(game: AnyGame, view: AnyView) -> tuple[Outcome, ...]:
    with guarded(game):
        outcomes = tuple(game.prospects(view))
        _check(outcomes)
        return outcomes


def expected_gain(outcomes: Sequence[Outcome]) -> float:
    """Per unit staked, with every later choice made for the most money."""
    return sum(
        chance * (max(expected_gain(choice.outcomes) for choice in choices) if choices else gain)
        for chance, gain, choices in outcomes
    )


def _check(outcomes: Sequence[Outcome]) -> None:
    total = sum(outcome.chance for outcome in outcomes)
    if not isclose(total, 1, abs_tol=1e-9) or any(outcome.chance < -1e-12 for outcome in outcomes):
        raise ValueError(f"the chances of its prospects add up to {total}, or one is negative")
    for outcome in outcomes:
        if not isfinite(outcome.gain):
            raise ValueError(f"one of its prospects gains {outcome.gain}")
        for choice in outcome.choices:
            _check(choice.outcomes)
