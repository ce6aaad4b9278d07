"""What a faro deck may hold in later turns, so that an evening's solver foresees case cards and the call.

Ranks are interchangeable, so a deck's state is only how many ranks have one, two, three or four cards left.
Three cards, for example, are in one of three states: three ranks, a pair and an odd card, or three of a kind.
In mid-deck there are up to a hundred states that play much alike, and there they count as one.

Combinations, Odd and Red also depend on which ranks and suits are left. The state does not record that, so
for those bets a later turn is averaged over a fixed sample of decks in its state.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement, permutations
from math import comb, factorial, prod
from typing import Any, NamedTuple

from tuxedo.kit import DECK, Card, Chance, Choice, Forecast, Forecaster, Outcome, View
from tuxedo_faro import layout, odds, rules
from tuxedo_faro.layout import CALL, COVERS, SIDES

_RANKS = tuple(range(1, 14))
_SHUFFLES = 4
"""The sample of decks is so many orders of the ranks, each in all its rotations."""


class Deck(NamedTuple):
    """All that the solver tells decks apart by. Its repr seeds the sample, so a new name would move par."""

    left: int
    counts: tuple[int, ...] | None
    """The cards left of each rank that matters to the course's spots, sorted. `None` stands for any."""


class FaroForecaster(Forecaster):
    def __init__(self, view: View[Any, Any], spots: Sequence[str], most_states: int) -> None:
        self._view, self._most_states = view, most_states
        self._spots = spots or [*(spot.name for spot in layout.spots(view.rules, view.counts())), CALL]
        self._ranks = sorted({rank for spot in self._spots for rank in _ranks_that_matter(spot)})

    def states(self, dealt: int) -> Mapping[Hashable, float]:
        left = len(DECK) - 1 - 2 * (dealt % rules.TURNS)
        if not self._tells_apart(left):
            return {Deck(left, None): 1.0}
        return dict(_decks(len(self._ranks), left).items())

    def from_state(self, state: Hashable) -> Forecast:
        assert isinstance(state, Deck)
        merged = state.counts is None
        decks = _decks(len(self._ranks), state.left) if merged else {state: 1.0}
        # Decks that offer the same bets are valued once, by the first of them.
        shares: dict[Hashable, float] = defaultdict(float)
        examples: dict[Hashable, Forecast] = {}
        for deck, chance in decks.items():
            sample = list(self._sample(deck, len(decks)))
            for cards in sample:
                spots = self._distinct_spots(cards)
                kind = frozenset(spots)
                shares[kind] += chance / len(sample)
                if kind not in examples:
                    examples[kind] = self._forecast(cards, list(spots.values()), with_shoes=not merged)
        outcomes = tuple(examples[kind].outcomes[0]._replace(chance=share) for kind, share in shares.items())
        return Forecast(outcomes, next(iter(examples.values())).shoes)

    def from_view(self, view: View[Any, Any]) -> Forecast:
        return self._forecast(list(view.unseen()), self._spots, with_shoes=True)

    def _tells_apart(self, left: int) -> bool:
        return left > 1 and len(_decks(len(self._ranks), left)) <= self._most_states

    def state_of(self, counts: Sequence[int]) -> Deck:
        return Deck(sum(counts), tuple(sorted(counts[rank - 1] for rank in self._ranks)))

    def _forecast(self, cards: list[Card], spots: Sequence[str], with_shoes: bool) -> Forecast:
        """One turn from these unseen cards."""
        bets = odds.bets_for_one_turn(cards, self._view.rules, spots)
        if not (with_shoes and self._tells_apart(len(cards) - 2)):
            return Forecast((Outcome(1.0, choices=bets),))
        turns = list(self._turns(cards))
        bets = tuple(self._with_shoes(bet, turns) for bet in bets)
        shoes: dict[Hashable, int] = Counter()
        for _, _, state, ways in turns:
            shoes[state] += ways
        return Forecast((Outcome(1.0, choices=bets),), _as_chances(shoes))

    def _turns(self, cards: list[Card]) -> Iterator[tuple[Card, Card, Deck, int]]:
        """Each loser and winner that can come, the state that they leave, and the ways that they can come."""
        counts = Counter(card.rank for card in cards)
        suits = "SH" if "red" in self._spots else "SS"
        alike = [Card(card.rank, suits[card.red]) for card in cards]
        for (loser, winner), ways in Counter(permutations(alike, 2)).items():
            left = [counts[rank] - (rank == loser.rank) - (rank == winner.rank) for rank in _RANKS]
            yield loser, winner, self.state_of(left), ways

    def _with_shoes(self, bet: Choice, turns: Sequence[tuple[Card, Card, Deck, int]]) -> Choice:
        """A bet's result says something of what is left: a case card that won is no longer there."""
        shoes: dict[float, dict[Hashable, int]] = defaultdict(Counter)
        for loser, winner, state, ways in turns:
            gain = rules.per_dollar(bet.spot, bet.copper, loser, winner, self._view.rules)
            shoes[(gain or 0) / 100][state] += ways
        return bet._replace(shoes=tuple(_as_chances(shoes[outcome.gain]) for outcome in bet.outcomes))

    def _sample(self, deck: Deck, among: int) -> Iterator[list[Card]]:
        """Decks in this state. It is one `among` so many that are being averaged, which need fewer each."""
        assert deck.counts is not None
        chance, size = Chance(f"forecast/{deck}"), len(self._ranks)
        others = [card for card in DECK if card.rank not in self._ranks][: deck.left - sum(deck.counts)]
        singles = [spot for spot in self._spots if len(COVERS.get(spot, ())) == 1]
        plain = len(singles) in (0, size) and set(self._spots) <= {*singles, CALL}
        count = 1 if plain or "high" in self._spots else max(_SHUFFLES * size // among, 1)
        for number in range(count):
            if number % size == 0:
                counts = list(chance.shuffled(deck.counts))
            counts = [*counts[1:], counts[0]]
            cards = [
                Card(rank, suit)
                for rank, many in zip(self._ranks, counts, strict=True)
                for suit in (chance.shuffled("SHDC") if "red" in self._spots else "SHDC")[:many]
            ]
            yield cards + others

    def _distinct_spots(self, cards: list[Card]) -> dict[Hashable, str]:
        """One spot for each kind of bet worth valuing, keyed by all that its outcomes depend on."""
        counts = Counter(card.rank for card in cards)
        found: dict[Hashable, str] = {}
        wide: list[tuple[int, Hashable, str]] = []
        for spot in self._spots:
            if spot == CALL:
                found[spot, len(cards) == 3 and len(counts)] = spot
            elif spot == "high":
                found[spot, sum(count * (count - 1) for count in counts.values())] = spot
            elif len(COVERS.get(spot, ())) == 1:
                if count := counts[COVERS[spot][0]]:
                    found[count] = spot
            elif "high" not in self._spots:  # High is fair, and is decided at least as often as these.
                ranks = COVERS.get(spot)
                covered = [counts[rank] for rank in ranks] if ranks else [sum(map(SIDES[spot], cards))]
                kind = spot in COVERS, tuple(sorted(filter(None, covered)))
                wide.append((sum(covered) * (len(cards) - sum(covered)), kind, spot))
        if wide:
            _, kind_likeliest_to_win, spot = max(wide)
            found[kind_likeliest_to_win] = spot
        return found


def _ranks_that_matter(spot: str) -> Sequence[int]:
    return _RANKS[::2] if spot == "odd" else COVERS.get(spot, _RANKS)


def _as_chances(ways: Mapping[Hashable, int]) -> frozenset[tuple[Hashable, float]]:
    total = sum(ways.values())
    return frozenset((state, count / total) for state, count in ways.items())


@cache
def _decks(ranks: int, left: int) -> dict[Deck, float]:
    """The chance of each state of so many ranks, among `left` cards taken at random from a whole deck."""
    return {
        Deck(left, counts): ways * comb(len(DECK) - 4 * ranks, left - sum(counts)) / comb(len(DECK), left)
        for counts, ways in _holdings(ranks)
        if 0 <= left - sum(counts) <= len(DECK) - 4 * ranks
    }


@cache
def _holdings(ranks: int) -> list[tuple[tuple[int, ...], int]]:
    """Each sorted list of counts for so many ranks, and how many sets of cards have it."""
    holdings = []
    for counts in combinations_with_replacement(range(5), ranks):
        orders = factorial(ranks) // prod(factorial(counts.count(count)) for count in range(5))
        holdings.append((counts, orders * prod(comb(4, count) for count in counts)))
    return holdings
