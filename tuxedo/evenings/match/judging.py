"""What each play in a match is worth. Like all judging, it is pure and may be slow."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from tuxedo.evenings.match import solver
from tuxedo.evenings.match.deals import deals_in_view, table_of
from tuxedo.evenings.match.favours import FAVOURS, HIGH_LIMIT, LOW_LIMIT, MISDEAL, QUICK_HAND, picks
from tuxedo.evenings.match.habits import Bets
from tuxedo.evenings.match.model import WON, Betting
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.policy import KEEP, TAKE
from tuxedo.evenings.match.solver import GETS_AWAY, MatchSolution, RoundValues, Turn
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.plays import Appraisal, Play
from tuxedo.kit import Choice, Stake


def appraise(now: MatchMoment, solved: MatchSolution) -> Appraisal:
    if now.over:
        return Appraisal(float(solved.chances[0][now.favours][WON]) if now.won else 0.0)
    if now.stage == "picking":
        plays = [
            Play(solved.par(it.applied_to(now.favours)), Choice(it.words, (), verb=TAKE, text=it.text))
            for it in picks(now.favours, now.match.offered)
        ]
    elif now.stage == "result":
        plays = _after_the_result(now, solved)
    elif now.betting:
        plays = _before_the_deal(now, solved)
    else:
        return Appraisal(solved.chance(now.round, now.purse, now.rival_purse, now.favours))
    return Appraisal(max(play.worth for play in plays), tuple(plays))


@lru_cache(maxsize=64)
def chance_of_this_match(now: MatchMoment) -> float:
    """In a Cup: the chance of winning this match, if no favour is kept back for the next."""
    terms = solver.terms_of(now.evening)
    if now.stage == "picking":
        hands = [it.applied_to(now.favours) for it in picks(now.favours, now.match.offered)]
        return max(solver.solve_alone(terms, held).par(held) for held in hands)
    return appraise(now, solver.solve_alone(terms, now.favours)).chance


def with_outlook(now: MatchMoment, last_bet: Moment | None) -> MatchMoment:
    """Fill in `sure` and `certain`, before a round's deal. `last_bet` is when the player last bet.

    Finding the bet that locks a lead is the game, so a sure win is granted only once a bet has kept it.
    """
    solved = solver.solution_of(now.evening)
    # Until something of the round is known, the solved table has the answer, which is much quicker.
    if now.rival_bet or now.spent or table_of(now.course).openings[1:]:
        chance = appraise(now, solved).chance
    else:
        chance = solved.chance(now.round, now.purse, now.rival_purse, now.favours)
    sure = solved.is_as_good_as_won(chance, now.favours)
    proved = sure and now.lead > 0 and isinstance(last_bet, MatchMoment) and last_bet.sure
    won = proved or solved.is_beyond_reach(now.round, now.purse, now.rival_purse)
    return replace(now, sure=sure, certain=True if won else None if chance else False)


def is_worth_a_pause(now: MatchMoment) -> bool:
    """Whether a result should wait for a favour. Asking after every round would only slow the match down."""
    if not (now.slides or MISDEAL in now.favours):
        return False
    solved = solver.solution_of(now.evening)
    kept = solved.chance(now.round + 1, now.purse, now.rival_purse, now.favours)
    if solved.is_as_good_as_won(kept, now.favours):
        return False
    could_gain = MISDEAL in now.favours or max(now.slides.values()) > now.purse
    # Against some habits a smaller purse is the better one, so the solver has the last say.
    return could_gain or appraise(now, solved).best.spends


def as_bet(now: MatchMoment, stake: Stake) -> Bets:
    return Bets(table_of(now.course).spots.index(stake.spot), stake.cents // now.evening.chip)


def _values(now: MatchMoment, solved: MatchSolution) -> RoundValues:
    deals, rival_bet = deals_in_view(now.course, now.view), now.rival_bet and as_bet(now, now.rival_bet)
    moves = solved.model.moves_from(now.round, deals, now.purse, now.rival_purse, rival_bet)
    return RoundValues(moves, solved.chances[now.round + 1])


def _before_the_deal(now: MatchMoment, solved: MatchSolution) -> list[Play]:
    values, turn = _values(now, solved), Turn(now.favours, now.rival_bet is None, now.spent)
    table, chip, tops = table_of(now.course), now.evening.chip, deals_in_view(now.course, now.view).tops
    top = next((at for at, ranks in enumerate(tops) if now.peeked and now.peeked.rank in ranks), 0)
    kinds = (False, True) if HIGH_LIMIT in now.spent else (False,)
    plays = []
    for at, worth in enumerate(np.concatenate([values.of_bets(turn, high)[top, 0, :, 0] for high in kinds])):
        more_chips, spot = divmod(at, len(table.spots))
        if (cents := chip * (1 + more_chips)) <= now.purse:
            plays.append(Play(float(worth), Choice(table.labels[spot], (), table.spots[spot]), cents))

    def chance_without(favour: str) -> float:
        return round(float(values.best(turn._replace(favours=turn.favours - {favour}))[top, 0, 0]), 12)

    # Of plays that are equal, advice takes the first: so the favour that is needed most comes first.
    for favour in sorted(values.spendable(turn), key=chance_without):
        if favour != LOW_LIMIT or not now.rival_bet or now.rival_bet.cents > chip:
            plays.append(_spending(favour, float(values.of_favour(turn, favour)[top, 0, 0])))
    return plays


def _after_the_result(now: MatchMoment, solved: MatchSolution) -> list[Play]:
    assert now.before_the_deal and now.stake
    table, favours = table_of(now.course), now.favours
    kept = solved.chance(now.round + 1, now.purse, now.rival_purse, favours)
    plays = [Play(kept, Choice("let it stand", (), verb=KEEP))]
    if MISDEAL in favours:
        high, more_chips = divmod(now.stake.cents // now.evening.chip - 1, solved.model.grid.limit)
        again = _values(now.before_the_deal, solved).dealt(favours - {MISDEAL}, Betting(False, bool(high)))
        bet = more_chips * len(table.spots) + table.spots.index(now.stake.spot)
        plays.append(_spending(MISDEAL, float(again[0, 0, bet, 0])))
    for spot, purse in now.slides.items():
        unseen = solved.chance(now.round + 1, purse, now.rival_purse, favours - {QUICK_HAND})
        slide = Choice(
            f"slide the bet to {table.labels[table.spots.index(spot)]}", (), verb=QUICK_HAND, text=spot
        )
        plays.append(Play(GETS_AWAY * unseen, slide, spends=True))
    return plays


def _spending(favour: str, worth: float) -> Play:
    return Play(worth, Choice(f"spend {FAVOURS[favour].name}", (), verb=favour), spends=True)
