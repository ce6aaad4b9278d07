"""The commands that print a report and leave the pot alone: tables, odds, simulate and ledger."""

import csv
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from rich import box
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress
from rich.table import Table

from tuxedo.analysis.ledger import COLUMNS, Ledger, Problems
from tuxedo.analysis.simulate import Simulation, SimulationResult, simulate
from tuxedo.analysis.worth import full_odds, odds_after
from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog, Listing
from tuxedo.engine.figures import Labelled, bank_lines, labels_by, likelihood, percent
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Card, Options, Refusal, Worth, listed, money
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.spreadsheet import as_text
from tuxedo.storage.store import Store
from tuxedo.text.console import say_notices
from tuxedo.text.json_replies import worth_as_json

_RECENT_ROUNDS = 10
_NAMED_ALIKE = 4
_PAGE = 120
_WORTH_COLUMNS = ("Expected", "Wins", "Loses", "Std dev")
_CSV_COLUMNS = ("time", "game", "table", "player", "staked", "gain", "expected", "cards", "result", "rule")


def tables(catalog: Catalog) -> None:
    rows = [(table.id, game.name, table.blurb) for game, table in catalog.listings()]
    print_table(("Table", "Game", ""), (), rows)
    for name, reason in catalog.unavailable():
        print(f"{name} is unavailable. {reason}")


def odds(listing: Listing, rules: Mapping[str, Any], seen: Sequence[str], as_json: bool) -> None:
    result = odds_after(seen, listing.table.decks, partial(_new_table, listing, rules))
    if as_json:
        bets = [_as_json(bet) for bet in result.bets]
        print(json.dumps({"table": listing.table.id, "bets": bets, "advice": result.advice}))
        return
    print_table((listing.table.name,), _WORTH_COLUMNS, [(bet.label, *_figures(bet)) for bet in result.bets])
    print(result.advice)


def ranking(catalog: Catalog, as_json: bool) -> None:
    """Every bet that the pot can make, best first."""
    bets: list[tuple[str, Worth]] = []
    for listing in catalog.listings():
        with suppress(Refusal):  # A table with no odds has nothing to rank.
            fresh = _new_table(listing, {})
            if fresh.options.purse == POT:
                bets += [(listing.table.id, bet) for bet in full_odds(fresh).bets]
    bets.sort(key=lambda entry: -round(entry[1].expected, 12))
    if as_json:
        print(json.dumps({"bets": [{"table": table, **_as_json(bet)} for table, bet in bets]}))
        return
    alike = labels_by(((table, *_figures(bet)), bet.label) for table, bet in bets)
    rows = [(table, _in_brief(labels), *figures) for (table, *figures), labels in alike.items()]
    print_table(("Table", "Bet"), _WORTH_COLUMNS, rows)
    print("Expected is the net gain per unit staked, from a fresh shoe, and Std dev its standard deviation.")
    print("For one table's bets, and for a shoe part dealt: tuxedo odds TABLE --seen CARDS")


@contextmanager
def progress_bar(title: str, total: float) -> Iterator[Callable[[float], None]]:
    """On stderr, if that is a terminal. Gives the function to tell how much is done."""
    console = Console(stderr=True)
    console.quiet = not console.is_terminal  # A disabled bar would still end with a blank line.
    with Progress(console=console, transient=True, disable=console.quiet) as bar:
        task = bar.add_task(escape(title), total=total)
        yield lambda done: bar.update(task, completed=done)


def simulation(listing: Listing, asked: Simulation, cores: int | None, as_json: bool) -> None:
    with progress_bar(listing.table.name, asked.rounds) as progress:
        result = simulate(asked, cores, progress)
    tally, interval, exact = result.tally, result.interval, result.exact
    if as_json:
        sums = {
            "staked_cents": tally.staked,
            "net_cents": tally.gain,
            "besides_bets_cents": result.besides_bets,
        }
        rates = {"measured": tally.edge, "interval": interval, "exact": exact, "agrees": result.agrees}
        print(json.dumps(asked._asdict() | sums | rates))
        return
    options = _new_table(listing, asked.rules).options
    net = partial(money, unit=options.unit, signed=True)
    rows = [("Rounds", f"{result.rounds:,}"), ("Staked", money(tally.staked, options.unit))]
    if result.besides_bets:
        rows.append(("From the bets", net(tally.gain - result.besides_bets)))
        rows.append(("From bounties, fines and fees", net(result.besides_bets)))
    rows.append(("Net", net(tally.gain)))
    rows.append(("Measured return", "no bet was decided" if tally.edge is None else percent(tally.edge)))
    if interval:
        rows.append(("95% confidence", " to ".join(map(percent, interval))))
    if exact is not None:
        basis = "from a fresh shoe" if listing.game.fresh_shoe_figures else "for the bets made"
        rows.append((f"Exact, {basis}", percent(exact)))
    print_table((f"{listing.table.name}, {asked.player}",), (f"seed {asked.seed}",), rows)
    if len(result.staked_on) > 1:
        print(f"Of the money staked, {_shares(result, options)}.")
        print(f"The figures are for those bets together. For each on its own: tuxedo odds {listing.table.id}")
    for sentence in _how_far_to_trust(result):
        print(sentence)


def _how_far_to_trust(result: SimulationResult) -> Iterator[str]:
    interval, exact = result.interval, result.exact
    if interval is None:
        yield "There is too little play to say how far off the measured return may be: try more --rounds."
    if exact is None:
        yield "No exact figure is known for this player at this table."
    elif result.agrees is False:
        yield (
            "The measured and the exact figure cannot both be right: luck does not explain such a gap. "
            "Either the game's odds are wrong, or this player does not play as they suppose."
        )
    elif interval and not interval[0] <= exact <= interval[1]:
        yield "The interval narrowly misses the exact figure, as up to one in twenty will."


def ledger(catalog: Catalog, paths: Paths, as_csv: bool) -> None:
    books, entries, notice = Store(paths).peek()
    say_notices([notice])
    if as_csv:
        _export(entries)
        return
    book = Ledger(entries)
    print(f"Pot {money(books.pot)}, bought {money(books.bought)}, net {money(books.net, signed=True)}.")
    if book.games:
        rows = [(name, *(it.text for it in figures)) for name, figures in book.rows(catalog)]
        print_table(("Game",), COLUMNS, rows)
        print(book.caveat(catalog))
        print_table(("Records",), ("",), _texts(book.records), end="")
    print_table(("House banks",), ("",), _texts(bank_lines(catalog, books.banks)))
    for problem in book.problems:
        print(problem)
    if book.games and book.net != books.net:
        print(f"The rounds on record add up to {money(book.net, signed=True)}, which is not the net.")
    if book.games or not book.problems:
        print("Recent rounds" if book.games else "No rounds are on record yet.")
    for entry in list(book.recent)[-_RECENT_ROUNDS:]:
        who = f" ({entry.player})" if entry.demo else ""
        print(f"  {entry.when}  {entry.table}{who}  {money(entry.gain, signed=True)}  {entry.cards}")
        print(f"    {entry.words}")


def _shares(result: SimulationResult, options: Options) -> str:
    labels = {spot.name: spot.label for spot in options.spots}
    most = result.staked_on.most_common(_NAMED_ALIKE)
    shares = [f"{cents / result.tally.staked:.0%} went on {labels.get(spot, spot)}" for spot, cents in most]
    if len(result.staked_on) > len(most):
        shares.append("the rest elsewhere")
    return listed(shares, "and")


def _new_table(listing: Listing, rules: Mapping[str, Any], seen: Sequence[Card] = ()) -> TableState:
    return TableState.new(listing, house_rules.changed(listing.table, rules), "odds", seen=seen)


def _in_brief(labels: Sequence[str]) -> str:
    """Bets that are worth the same."""
    if len(labels) > _NAMED_ALIKE:
        return f"{labels[0]}; {labels[1]}; ... {labels[-1]} ({len(labels)} bets)"
    return "; ".join(labels)


def _figures(bet: Worth) -> tuple[str, ...]:
    expected = percent(bet.expected, 4) + ("" if bet.error is None else f" ± {bet.error:.4%} (estimate)")
    chances = ("" if chance is None else likelihood(chance, 2) for chance in (bet.win, bet.lose))
    return expected, *chances, "" if bet.deviation is None else f"{bet.deviation:.4f}"


def _as_json(bet: Worth) -> dict[str, Any]:
    return worth_as_json(bet) | ({} if bet.deviation is None else {"deviation": bet.deviation})


def _texts(lines: Labelled) -> list[tuple[str, str]]:
    return [(label, figure.text) for label, figure in lines]


def print_table(
    words: Sequence[str], figures: Sequence[str], rows: Iterable[Sequence[str]], end: str = "\n"
) -> None:
    """A table with these headings: columns of words, and then columns of figures."""
    table = Table(box=box.SIMPLE_HEAD)
    for heading in words:
        table.add_column(heading, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right", overflow="fold", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    width = None if sys.stdout.isatty() else _PAGE
    # No styles: they are captured as escape codes, which the classic Windows console prints as they are.
    console = Console(color_system=None, markup=False, highlight=False, emoji=False, width=width)
    # Better that a narrow terminal wraps a line than that a figure loses its last digits.
    least = console.measure(table, options=console.options.update_width(_PAGE)).minimum
    console.width = max(console.width, least)
    with console.capture() as drawn:
        console.print(table)
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()), end=end)


def _export(entries: Iterable[Entry]) -> None:
    """What could not be read is told on stderr, after the last round."""
    writer, problems = csv.writer(sys.stdout), Problems()
    writer.writerow(_CSV_COLUMNS)
    for entry in entries:
        if not isinstance(entry, Round):
            problems.add(entry)
            continue
        where = entry.time, entry.game, entry.table, "demo" if entry.demo else "you"
        expected = "" if entry.expected is None else f"{entry.expected / 100:.4f}"
        sums = f"{entry.staked / 100:.2f}", f"{entry.gain / 100:.2f}", expected
        words = entry.cards, entry.headline, entry.sentence
        writer.writerow((*map(as_text, where), *sums, *map(as_text, words)))
    say_notices(problems.sentences())
