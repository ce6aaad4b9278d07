"""Asks a game how its round may come out, and checks the answer."""

from collections.abc import Hashable, Mapping, Sequence
from math import isclose, isfinite

from tuxedo.client.snapshot import AnyView
from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.faults import guarded
from tuxedo.kit import Forecast, Forecaster, Game, Opening, Outcome


def has_prospects(game: AnyGame) -> bool:
    return type(game).prospects is not Game.prospects


def prospects_at(game: AnyGame, view: AnyView) -> tuple[Outcome, ...]:
    with guarded(game):
        outcomes = tuple(game.prospects(view))
        _check(outcomes)
        return outcomes


def match_odds_at(game: AnyGame, view: AnyView) -> tuple[Opening, ...]:
    """Empty if the table cannot hold a match."""
    with guarded(game):
        openings = tuple(game.match_odds(view)) if game.seats > 1 else ()
        for opening in openings:
            _check([Outcome(payout.chance, sum(payout.gains.values())) for payout in opening.payouts])
        if openings:
            _check([Outcome(opening.chance) for opening in openings])
        if len({frozenset(payout.gains) for opening in openings for payout in opening.payouts}) > 1:
            raise ValueError("its payouts do not all name the same spots")
        return openings


class FreshShoes(Forecaster):
    """Takes every round to come to be the first of a shoe."""

    def __init__(self, game: AnyGame, fresh: AnyView) -> None:
        self._game, self._fresh = game, fresh

    def states(self, dealt: int) -> Mapping[Hashable, float]:
        return {None: 1.0}

    def from_state(self, state: Hashable) -> Forecast:
        return self.from_view(self._fresh)

    def from_view(self, view: AnyView) -> Forecast:
        return Forecast(prospects_at(self._game, view))


class CheckedForecaster(Forecaster):
    """A game's own forecaster, with its faults reported as the game's."""

    def __init__(self, game: AnyGame, own: Forecaster) -> None:
        self._game, self.own = game, own

    def states(self, dealt: int) -> Mapping[Hashable, float]:
        with guarded(self._game):
            states = self.own.states(dealt)
            _check([Outcome(chance) for chance in states.values()])
            return states

    def from_state(self, state: Hashable) -> Forecast:
        with guarded(self._game):
            return _checked(self.own.from_state(state))

    def from_view(self, view: AnyView) -> Forecast:
        with guarded(self._game):
            return _checked(self.own.from_view(view))


def expected_gain(outcomes: Sequence[Outcome]) -> float:
    """Per unit staked, with every later choice made for the most money."""
    return sum(
        chance * (max(expected_gain(choice.outcomes) for choice in choices) if choices else gain)
        for chance, gain, choices in outcomes
    )


def _checked(forecast: Forecast) -> Forecast:
    _check(forecast.outcomes)
    return forecast


def _check(outcomes: Sequence[Outcome]) -> None:
    total = sum(outcome.chance for outcome in outcomes)
    if not isclose(total, 1, abs_tol=1e-9) or any(outcome.chance < -1e-12 for outcome in outcomes):
        raise ValueError(f"the chances of its prospects add up to {total}, or one is negative")
    for outcome in outcomes:
        if not isfinite(outcome.gain):
            raise ValueError(f"one of its prospects gains {outcome.gain}")
        for choice in outcome.choices:
            _check(choice.outcomes)
