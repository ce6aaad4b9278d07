"""The history, summed in one pass: totals, records, and the net against what was expected."""

from collections import Counter, deque
from collections.abc import Iterable

from tuxedo.engine.catalog import Catalog
from tuxedo.engine.figures import Figure, change
from tuxedo.kit import listed, money
from tuxedo.storage.history import Entry, Problem, Round

RECENT = 100
_CURVE_POINTS = 800
_PROBLEMS_LISTED = 3


class Totals:
    """Sums over some rounds, in cents."""

    __slots__ = ("demo_rounds", "expected", "gain", "gain_with_odds", "rounds", "rounds_with_odds", "staked")

    def __init__(self) -> None:
        self.rounds = self.demo_rounds = self.staked = self.gain = 0
        self.rounds_with_odds = self.gain_with_odds = 0
        """Luck can be measured only in these rounds."""
        self.expected = 0.0

    def figures(self) -> list[Figure]:
        """One for each of `COLUMNS`."""
        counts = (f"{self.rounds:,}", f"{self.demo_rounds:,}", money(self.staked, exact=True))
        judged = (round(self.expected), self.gain_with_odds - round(self.expected))
        luck = (change(cents, exact=True) if self.rounds_with_odds else Figure("") for cents in judged)
        return [*map(Figure, counts), change(self.gain, exact=True), *luck]


COLUMNS = ("Rounds", "In demo", "Played", "Net", "Expected", "Luck")


class Problems:
    """What could not be read of a history: the first few lines of each kind, and how many there are."""

    def __init__(self) -> None:
        self._examples: dict[bool, list[str]] = {False: [], True: []}
        self._counts = Counter[bool]()
        """Both are by whether the line's round still counts."""
        self._whole_file: list[str] = []

    def add(self, problem: Problem) -> None:
        if not problem.line:
            self._whole_file.append(f"The history cannot be read: {problem.cause}.")
            return
        self._counts[problem.counted] += 1
        if self._counts[problem.counted] <= _PROBLEMS_LISTED:
            self._examples[problem.counted].append(f"Line {problem.line:,}: {problem.cause}.")

    def sentences(self) -> list[str]:
        found = list(self._whole_file)
        for counted, count in sorted(self._counts.items()):
            lines = "1 line" if count == 1 else f"{count:,} lines"
            bad_time = f"On {lines} of the history the round counts, but its time is shown as written."
            found.append(bad_time if counted else f"{lines} of the history could not be read.")
            found += self._examples[counted]
        return found


class Ledger:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.games: dict[str, Totals] = {}
        """Every game that was played, with peekaboo's rounds left out of its totals."""
        self.peekaboo = Totals()
        self.recent: deque[Round] = deque(maxlen=RECENT)
        self.curve: list[tuple[int, int, float]] = [(0, 0, 0.0)]
        """Rounds played, the net and the expected net, thinned evenly to a few hundred points."""
        net = peak = trough = best = worst = streak = longest = shortest = count = 0
        expected, stride = 0.0, 1
        problems = Problems()
        for entry in entries:
            if isinstance(entry, Problem):
                problems.add(entry)
                continue
            count += 1
            totals = self.games.get(entry.game) or self.games.setdefault(entry.game, Totals())
            gain, worth = entry.gain, entry.expected
            if entry.peekaboo:  # It sees the next card, so its gain is no luck and sets no record.
                totals, gain, worth = self.peekaboo, 0, 0.0
            elif worth is None:  # It moves both of the chart's lines alike, so their gap is still the luck.
                worth = gain
            else:
                totals.rounds_with_odds += 1
                totals.gain_with_odds += gain
                totals.expected += worth
            totals.rounds += 1
            totals.demo_rounds += entry.demo
            totals.staked += entry.staked
            totals.gain += entry.gain
            net += gain
            expected += worth
            if gain > 0:
                streak = streak + 1 if streak > 0 else 1
                if gain > best or net > peak or streak > longest:  # Seldom, and far cheaper than `max`.
                    best, peak, longest = max(best, gain), max(peak, net), max(longest, streak)
            elif gain < 0:
                streak = streak - 1 if streak < 0 else -1
                if gain < worst or net < trough or streak < shortest:
                    worst, trough, shortest = min(worst, gain), min(trough, net), min(shortest, streak)
            self.recent.append(entry)
            if count % stride == 0:
                self.curve.append((count, net, expected))
                if len(self.curve) > _CURVE_POINTS:
                    self.curve, stride = self.curve[::2], stride * 2
        if self.curve[-1][0] != count:
            self.curve.append((count, net, expected))
        self.net = net + self.peekaboo.gain
        self.problems = problems.sentences()
        """What could not be read, in sentences."""
        self.records = [
            ("Best round", change(best)),
            ("Worst round", change(worst)),
            ("Highest net", change(peak)),
            ("Lowest net", change(trough)),
            ("Wins in a row", Figure(f"{longest:,}")),
            ("Losses in a row", Figure(f"{-shortest:,}")),
        ]

    def rows(self, catalog: Catalog) -> list[tuple[str, list[Figure]]]:
        """Each game's name and figures, then the sum of them all."""
        names = {game.id: game.name for game in catalog.games() if game.id in self.games}
        names |= {game_id: game_id for game_id in self.games if game_id not in names}
        everything, parts = Totals(), [*self.games.values(), self.peekaboo]
        for field in Totals.__slots__:
            setattr(everything, field, sum(getattr(totals, field) for totals in parts))
        rows = [(name, self.games[game].figures()) for game, name in names.items() if self.games[game].rounds]
        if self.peekaboo.rounds:
            rows.append(("Peekaboo", self.peekaboo.figures()))
        return [*rows, ("All games", everything.figures())]

    def caveat(self, catalog: Catalog) -> str:
        """What the expected figures leave out."""
        played = [game for game in catalog.games() if game.id in self.games]
        fresh = [game.name for game in played if game.fresh_shoe_figures]
        blind = [it.name for it in played if self.games[it.id].rounds_with_odds < self.games[it.id].rounds]
        notes = ["Luck is the net less what the bets were expected to bring."]
        notes += [f"The expected gain is that of a fresh shoe at {listed(fresh, 'and')}."] if fresh else []
        notes += [f"Rounds with no odds at {listed(blind, 'and')} count only in the net."] if blind else []
        notes += (
            ["Peekaboo's rounds are left out of the records, luck and the chart."]
            if self.peekaboo.rounds
            else []
        )
        return " ".join(notes)
