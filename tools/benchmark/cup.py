"""The Cup's balance, worked out exactly over 50 draws at each grade."""

from collections import defaultdict
from itertools import pairwise
from statistics import mean

from tools.benchmark import ways
from tools.benchmark.measure import Measure
from tuxedo.engine.catalog import Catalog
from tuxedo.evenings.cup.draw import GRADES, match_with, matches_of, new_code
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.favours import Held, Pick, in_order, picks
from tuxedo.evenings.match.solver import MatchSolution, par_of, solution_of
from tuxedo.kit import Chance

DRAWS = 50
Draw = tuple[Evening, ...]
_STEADY = {
    "One chip every round": [ways.steady(spot, "one") for spot in ("usual", "other")],
    "The limit every round": [ways.steady(spot, "limit") for spot in ("usual", "other")],
}


Offer = dict[str, float]
"""By favour, the chance that it is the best pick of one offer. Equal picks share that."""


def draws(grade: int) -> list[Draw]:
    chance, catalog = Chance(f"balance/{grade}"), Catalog()
    drawn = [matches_of(new_code(grade, chance), catalog) for _ in range(DRAWS)]
    # Draws that share their largest matches come together, while the solver still has those matches' models.
    return sorted(drawn, key=_largest_matches)


def _largest_matches(draw: Draw) -> list[tuple[str, int, str]]:
    matches = [(it.tables[0], it.rounds, it.match.rival) for it in draw if it.match]
    return [matches[-1], *sorted(matches[1:-1], reverse=True)]


def par(draw: Draw) -> float:
    return par_of(match_with(draw, 0, Held()))


def best_play(draw: Draw) -> tuple[float, list[Offer]]:
    """Follow it to the end. Gives its chance, which should be `par`, and the offers as it meets them."""
    hands, offers = {Held(): 1.0}, []
    for solved, offered in _solved(draw):
        offers.append(_offer(solved, offered, hands))
        taken: dict[Held, float] = defaultdict(float)
        for held, chance in hands.items():
            for pick in (best := _best_picks(solved, offered, held)):
                taken[pick.applied_to(held)] += chance / len(best)
        hands = ways.hands_after(solved, taken)
    return sum(hands.values()), offers


def empty_handed(draw: Draw) -> list[Offer]:
    """The offers, for a player who has spent every favour so far."""
    return [_offer(solved, offered, {Held(): 1.0}) for solved, offered in _solved(draw)]


def _solved(draw: Draw) -> list[tuple[MatchSolution, tuple[str, ...]]]:
    matches = [match_with(draw, number, Held()) for number in range(len(draw))]
    return [(solution_of(it), it.match.offered) for it in matches if it.match]


def _offer(solved: MatchSolution, offered: tuple[str, ...], hands: dict[Held, float]) -> Offer:
    offer = dict.fromkeys(offered, 0.0)
    for held, chance in hands.items():
        for pick in (best := _best_picks(solved, offered, held)):
            if pick.taken:
                offer[pick.taken] += chance / sum(hands.values()) / len(best)
    return offer


def _best_picks(solved: MatchSolution, offered: tuple[str, ...], held: Held) -> list[Pick]:
    worth = {pick: solved.par(pick.applied_to(held)) for pick in picks(held, offered)}
    return [pick for pick in worth if worth[pick] > max(worth.values()) - ways.SAME]


def balance() -> list[Measure]:
    """What must hold at the first grade."""
    pars, habits, empty, brought = [], [], [], []
    steady: dict[str, list[float]] = {name: [] for name in _STEADY}
    for draw in draws(1):  # One at a time, since only the latest solutions are kept.
        pars.append(par(draw))
        habits.append(ways.chance_of_the_cup(draw, ways.as_the_professor))
        empty += empty_handed(draw)
        brought += best_play(draw)[1]
        for name, sides in _STEADY.items():
            steady[name].append(ways.chance_of_the_cup(draw, *sides))
    best, habit = mean(pars), mean(habits)
    return [
        Measure("Best play lifts the Cup", _spread(pars), "", "30% to 55%", 0.3 <= best <= 0.55),
        Measure("The Professor's habit", f"{habit:.1%}", f"{best:.1%}", "half or less", habit <= best / 2),
        *(Measure(name, f"{mean(it):.1%}", "", "under 5%", mean(it) < 0.05) for name, it in steady.items()),
        _best_pick("Best pick, empty-handed", empty),
        _best_pick("Best pick, with best play's hand", brought),
    ]


def _best_pick(name: str, offers: list[Offer]) -> Measure:
    favours = in_order({favour for offer in offers for favour in offer})
    shares = {favour: mean(offer[favour] for offer in offers if favour in offer) for favour in favours}
    figure = ", ".join(f"{favour} {share:.0%}" for favour, share in shares.items())
    return Measure(name, figure, "", "half of its offers or fewer", max(shares.values()) <= 0.5)


def grades() -> list[Measure]:
    pars = [[par(draw) for draw in draws(grade)] for grade in range(1, GRADES + 1)]
    return [
        Measure(
            f"Best play at grade {grade}",
            _spread(harder),
            f"{mean(easier):.1%} at grade {grade - 1}",
            "5 points less, and over 10%",
            0.1 < mean(harder) < mean(easier) - 0.05,
        )
        for grade, (easier, harder) in enumerate(pairwise(pars), 2)
    ]


def _spread(chances: list[float]) -> str:
    return f"{mean(chances):.1%} (draws from {min(chances):.0%} to {max(chances):.0%})"


def measures() -> list[Measure]:
    return balance() + grades()
