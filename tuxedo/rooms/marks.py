"""How a guest has done at a class's evening. A mark grows with each move, so none is worked out twice."""

from typing import Literal, NamedTuple

from tuxedo.evenings import judging
from tuxedo.evenings.judging import Score
from tuxedo.evenings.moment import Decision
from tuxedo.evenings.plays import Play
from tuxedo.evenings.run import Run

Mistake = Literal["too little", "too much", "other bet", "no bet", "no pass", "other play"]


class ChoiceMade(NamedTuple):
    decision: Decision
    made: str
    best: str
    chance: float
    """Of winning the evening, just before it."""
    cost: float
    mistake: Mistake | None


class Mark(NamedTuple):
    score: Score
    rounds: int
    purse: int
    finished: bool
    won: bool
    hinted: bool
    choices: tuple[ChoiceMade, ...]

    @property
    def stars(self) -> int:
        """As in any evening, a hint costs them."""
        return 0 if self.hinted else self.score.stars


def marked(run: Run, earlier: Mark | None = None, hinted: bool = False) -> Mark:
    choices, now = earlier.choices if earlier else (), run.moment
    choices += tuple(map(_choice, run.decisions[len(choices) :]))
    par = earlier.score.par if earlier else judging.par(run.evening)
    score = Score(par, judging.chance(now), sum((choice.cost for choice in choices), 0.0))
    hinted = hinted or bool(earlier and earlier.hinted)
    return Mark(score, now.round, now.purse, now.over, now.over and now.won, hinted, choices)


def _choice(decision: Decision) -> ChoiceMade:
    appraisal, made, cost = (
        judging.appraise(decision.moment),
        judging.play_made(decision),
        judging.cost(decision),
    )
    best = appraisal.best if cost else made
    return ChoiceMade(
        decision, made.words, best.words, appraisal.chance, cost, _mistake(made, best) if cost else None
    )


def _mistake(made: Play, best: Play) -> Mistake:
    if made.choice is None or best.choice is None:
        return "no bet" if made.choice is None else "no pass"
    if not (made.choice.spot and best.choice.spot):
        return "other play"
    if made.cents == best.cents:
        return "other bet"
    return "too little" if made.cents < best.cents else "too much"
